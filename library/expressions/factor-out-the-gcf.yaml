topic: expressions
standards: 7.EE.A.1
grade: 7
difficulty: easy
slots:
  g: [4, 6, 8, 9, 10, 12]
  p: 2..7
  q: -9..9 except 0, 1, -1
  a: g*p
  b: g*q
  form: = a*x + b
where: gcd(p, abs(q)) = 1
stem: Factor the greatest common factor out of {form}.
spec:
  ask: factorOut({form})
key: "{= g*(p*x + q)}"
