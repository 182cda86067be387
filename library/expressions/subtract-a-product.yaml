topic: expressions
standards: 7.EE.A.1
grade: 7
difficulty: medium
slots:
  a: 2..7
  b: 2..9
  c: 2..6 except a
  d: 2..4
  k: 1..8
  m: a - c*d
  n: a*b + c*k
  form: = a*(x + b) - c*(d*x - k)
where: m != 0
stem: Simplify {form}.
spec:
  ask: simplify({form})
key: "{= m*x + n}"
