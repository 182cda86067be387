topic: equations
standards: HSA.REI.B.4b
grade: 9
difficulty: hard
slots:
  h: -7..7 except 0
  d: [2, 3, 5, 6, 7, 10, 11]
  b: -2*h
  c: h^2 - d
  equation: = x^2 + b*x + c = 0
stem: Solve {equation}. Give exact answers.
spec:
  constraints: "{equation}"
  ask: solve(x)
key: x = {h} − √{d} or x = {h} + √{d}
