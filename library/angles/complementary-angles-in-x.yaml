topic: angles
standards: 7.G.B.5
grade: 7
difficulty: medium
figure: only
slots:
  a: 2..4
  n: 6..18
  b: 3..15
  c: 90 - a*n - b
where: 25 <= c <= 60; whole(90/a); whole(b/a)
stem: In the figure, ∠AOB is a right angle. What is the value of x?
spec:
  objects: segment(O, A); segment(O, B); segment(O, C); unknown(x)
  constraints: angle(A, O, B) = 90; angle(A, O, C) = {= a*x + b}; angle(C, O, B) = {c}; oppositeSides(A, B, line(O, C))
  ask: x
  sketch: { O: [0, 0], A: [4, 0], B: [0, 4], C: [3, 3] }
key: n
mistakes:
  n + 90/a: Takes the two angles to add up to 180°.
  a*n: Does not divide by {a}.
  a*n + b: Finds ∠AOC, not the value of x.
  n + 2*b/a: Adds {b} instead of subtracting it.
  (c - b)/a: Takes the two angles to be equal.
  (90 - c)/a - b: Divides by {a} before subtracting {b}, and does not divide {b}.
  (90 - c)/(a + b): Combines {a}x and {b} as like terms.
