topic: expressions
standards: 8.EE.A.1
grade: 8
difficulty: medium
slots:
  a: 2..4
  m: 2..5
  n: 2..3
  k: 2..m*n - 2
  c: a^n
  p: m*n - k
  form: = (a*x^m)^n/x^k
stem: Simplify {form}, where x is not 0.
spec:
  ask: simplify({form})
key: "{= c*x^p}"
