topic: equations
standards: 7.EE.B.4a
grade: 7
difficulty: easy
slots:
  a: -8..9 except 0, 1, -1
  k: -6..6 except 0
  b: a*k
  r: -9..12 except 0, 1, -1
  c: a*r + b
  equation: = a*x + b = c
where: c != 0
stem: Solve {equation}.
spec:
  constraints: "{equation}"
  ask: solve(x)
key: r
