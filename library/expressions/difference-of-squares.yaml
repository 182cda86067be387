topic: expressions
standards: HSA.SSE.A.2
grade: 9
difficulty: medium
slots:
  a: 2..9
  b: 2..11
  p: a^2
  q: b^2
  form: = p*x^2 - q
where: gcd(a, b) = 1
stem: Factor {form} completely.
spec:
  ask: factor({form})
key: "{= (a*x - b)*(a*x + b)}"
