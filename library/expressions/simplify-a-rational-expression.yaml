topic: expressions
standards: HSA.APR.D.6
grade: 11
difficulty: hard
slots:
  p: -7..7 except 0
  q: -9..9 except 0, p, -p
  b: p + q
  c: p*q
  s: p^2
  m: -p
  form: = (x^2 + b*x + c)/(x^2 - s)
stem: Simplify {form}, where the denominator is not 0.
spec:
  ask: simplify({form})
key: "{= (x + q)/(x + m)}"
