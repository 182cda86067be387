topic: angles
standards: 7.G.B.5
grade: 7
difficulty: medium
figure: only
slots:
  n: 10..30
  a: 3..5
  c: 1..a - 2
  b: 2..24
  d: (a - c)*n + b
where: 45 <= a*n + b <= 130; a*n + b != 90; whole((180 - b - d)/(a + c)); whole(2*b/(a - c))
stem: Segments AB and CD cross at O. What is the value of x?
spec:
  objects: segment(A, B); segment(C, D); unknown(x)
  constraints: between(O, A, B); between(O, C, D); angle(A, O, C) = {= a*x + b}; angle(B, O, D) = {= c*x + d}
  ask: x
key: n
mistakes:
  (180 - b - d)/(a + c): Takes the vertical angles to be supplementary.
  (d + b)/(a - c): Adds the constant terms instead of subtracting them.
  (d - b)/(a + c): Adds the x terms instead of subtracting them.
  d - b: Does not divide by the coefficient of x.
  a*n + b: Finds the angle, not the value of x.
  (d - b)/a: Leaves out the x term on one side.
  abs(90 - b - d)/(a + c): Takes the vertical angles to be complementary.
