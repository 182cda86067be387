topic: triangles
standards: HSG.SRT.B.4
grade: 10
difficulty: hard
figure: only
slots:
  k: 1..6
  p: 1..5
  q: p + 1..7
  a: k*p^2
  b: k*q^2
where: q <= 2*p; b <= 75; a > 1
stem: In triangle ABC, ∠ACB is a right angle and CD is the altitude to AB. What is the length of CD?
spec:
  objects: polygon(A, B, C); segment(C, D)
  constraints: angle(A, C, B) = 90; between(D, A, B); angle(A, D, C) = 90; length(A, D) = {a}; length(D, B) = {b}
  ask: length(C, D)
  sketch: { A: [0, 0], B: [6, 0], C: [2, 3] }
key: k*p*q
mistakes:
  (a + b)/2: Takes the arithmetic mean of the two parts, not the geometric mean.
  a*b: Multiplies the two parts, and does not take the square root.
  a*b/2: Halves the product instead of taking its root.
  b - a: Subtracts the two parts.
  (b - a)/2: Halves the difference between the two parts.
  a + b: Adds the two parts.
