topic: expressions
standards: HSA.APR.A.1
grade: 9
difficulty: medium
slots:
  a: 2..5
  b: -7..7 except 0
  c: 1..4
  d: -7..7 except 0
  p: a*c
  q: a*d + b*c
  r: b*d
  form: = (a*x + b)*(c*x + d)
where: q != 0; gcd(a, abs(b)) = 1; gcd(c, abs(d)) = 1
stem: Multiply and simplify {form}.
spec:
  ask: expand({form})
key: "{= p*x^2 + q*x + r}"
