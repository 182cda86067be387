topic: polygons
standards: HSG.CO.C.11
grade: 10
difficulty: medium
figure: only
slots:
  n: 10..28
  a: 2..4
  b: 3..30
  c: 2..7 except a
  d: 180 - (a + c)*n - b
where: 50 <= a*n + b <= 80; 3 <= d <= 60; d != b; whole(90/(a + c))
stem: ABCD is a parallelogram. What is the value of x?
spec:
  objects: polygon(A, B, C, D); unknown(x)
  constraints: shape(parallelogram, polygon(A, B, C, D)); angle(D, A, B) = {= a*x + b}; angle(A, B, C) = {= c*x + d}
  ask: x
  sketch: { A: [0, 0], B: [5, 0], C: [6, 3], D: [1, 3] }
key: n
mistakes:
  abs((d - b)/(a - c)): Takes neighboring angles to be equal.
  (360 - b - d)/(a + c): Takes neighboring angles to add up to 360°.
  abs(90 - b - d)/(a + c): Takes neighboring angles to add up to 90°.
  (180 + b + d)/(a + c): Adds the constant terms to 180 instead of subtracting them.
  a*n + b: Finds ∠A, not the value of x.
  (180 - b - d)/(2*a + 2*c): Counts all four x terms in a sum of 180°.
  180 - b - d: Does not divide by the coefficient of x.
  n + 2*d/(a + c): Adds {d} to both sides instead of subtracting it.
