topic: equations
standards: 8.EE.C.7b
grade: 8
difficulty: medium
slots:
  a: 3..8
  b: -7..7 except 0
  c: 2..9 except a
  r: -9..9 except 0, 1
  d: a*(r + b) - c*r
  equation: = a*(x + b) = c*x + d
where: d != 0
stem: Solve {equation}.
spec:
  constraints: "{equation}"
  ask: solve(x)
key: r
