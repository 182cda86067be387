topic: equations
standards: 6.EE.B.7
grade: 6
difficulty: easy
slots:
  a: 3..12
  k: 2..9 except a
  n: a*k
stem: Solve x/{a} = {n}.
spec:
  constraints: x/{a} = {n}
  ask: solve(x)
key: a*n
mistakes:
  k: Divides by {a} instead of multiplying.
  n + a: Adds {a} instead of multiplying by it.
  n - a: Subtracts {a} instead of multiplying by it.
