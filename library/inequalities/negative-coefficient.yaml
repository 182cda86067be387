topic: inequalities
standards: 7.EE.B.4b
grade: 7
difficulty: medium
slots:
  a: -9..-2
  k: -8..8 except 0
  b: -15..15 except 0
  c: a*k + b
  relation: = a*x + b > c
stem: Solve {relation}.
spec:
  constraints: "{relation}"
  ask: solve(x)
key: x < {k}
