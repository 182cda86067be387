topic: expressions
standards: HSA.SSE.B.3a
grade: 9
difficulty: hard
slots:
  a: [2, 3, 5]
  b: -7..7 except 0
  d: -8..8 except 0
  q: a*d + b
  r: b*d
  form: = a*x^2 + q*x + r
where: gcd(a, abs(b)) = 1
stem: Factor {form} completely.
spec:
  ask: factor({form})
key: "{= (a*x + b)*(x + d)}"
