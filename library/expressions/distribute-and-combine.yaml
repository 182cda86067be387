topic: expressions
standards: 6.EE.A.3
grade: 6
difficulty: easy
slots:
  a: 2..7
  b: 2..5
  c: 2..9
  d: 2..8
  form: = a*(b*x + c) + d*x
stem: Simplify {form}.
spec:
  ask: simplify({form})
key: "{= (a*b + d)*x + a*c}"
