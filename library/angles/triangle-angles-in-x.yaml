topic: angles
standards: 8.G.A.5
grade: 8
difficulty: medium
figure: only
slots:
  n: 12..30
  a: 2..3
  b: 3..20
  A: a*n + b
  C: 35..75
  c: 180 - A - C - n
where: 40 <= A <= 95; 5 <= c <= 50; whole((b + c)/(a + 1)); whole(n/a)
stem: What is the value of x in the triangle shown?
spec:
  objects: polygon(P, Q, R); unknown(x)
  constraints: angle(Q, P, R) = {= a*x + b}; angle(P, Q, R) = {= x + c}; angle(P, R, Q) = {C}
  ask: x
key: n
mistakes:
  (360 - C - b - c)/(a + 1): Takes the angles of a triangle to add up to 360°.
  (180 - C + b + c)/(a + 1): Adds the constant terms to 180 instead of subtracting them.
  (180 - b - c)/(a + 1): Leaves out the angle at R.
  (180 - C)/(a + 1): Leaves out the constant terms.
  (180 - C - b - c)/a: Leaves out the x of the angle at Q when it collects like terms.
  abs(C - b)/a: Sets the angle at P equal to the angle at R.
  abs(C - c): Sets the angle at Q equal to the angle at R.
  abs(c - b)/(a - 1): Sets the angles at P and Q equal to each other.
  (90 - b - c)/(a + 1): Takes the angles at P and Q to add up to 90°.
  A: Gives the angle at P, not the value of x.
  n - (b + c)/(a + 1): Subtracts the constant terms from 180 twice.
  n + 2*c/(a + 1): Adds {c} to both sides instead of subtracting it.
