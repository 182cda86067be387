topic: circles
standards: HSG.C.A.2
grade: 10
difficulty: medium
figure: only
slots:
  r: 4..12
  d: r + 4..2*r + 3
where: not(whole(sqrt(d^2 - r^2)))
stem: PT is tangent at T to the circle with center O. What is the length of PT, to the nearest tenth?
spec:
  objects: circle(O); segment(O, T); segment(O, P); segment(P, T)
  constraints: tangent(segment(P, T), circle(O), T); length(O, T) = {r}; length(O, P) = {d}
  ask: length(P, T)
  unit: cm
  decimals: 1
  sketch: { O: [0, 0], T: [1, 2], P: [5, 0] }
key: sqrt(d^2 - r^2)
mistakes:
  sqrt(d^2 + r^2): Puts the right angle at O instead of at T.
  d - r: Subtracts the lengths without squaring them.
  d + r: Adds the two lengths.
  d^2 - r^2: Does not take the square root.
  sqrt(2*d - 2*r): Doubles the lengths instead of squaring them.
  sqrt(d*(d - r)): Multiplies the outer part of OP by OP, not by the whole secant.
