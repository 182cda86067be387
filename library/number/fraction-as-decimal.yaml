topic: number
standards: 7.NS.A.2d
grade: 7
difficulty: easy
slots:
  b: [8, 16, 20, 25, 40]
  a: 3..b - 1
where: gcd(a, b) = 1
stem: Write {a}/{b} as a decimal.
spec:
  ask: calculate({a}/{b}, decimal)
key: a/b
