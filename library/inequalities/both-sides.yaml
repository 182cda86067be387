topic: inequalities
standards: HSA.REI.B.3
grade: 9
difficulty: medium
slots:
  a: 2..6
  c: a + 2..9
  k: -8..8 except 0
  b: -12..12 except 0
  d: (a - c)*k + b
  relation: = a*x + b <= c*x + d
where: d != 0
stem: Solve {relation}.
spec:
  constraints: "{relation}"
  ask: solve(x)
key: x ≥ {k}
