topic: number
standards: 6.NS.A.1
grade: 6
difficulty: easy
slots:
  b: [3, 4, 5, 7, 8, 9]
  a: 2..b - 1
  d: [3, 4, 5, 7, 8, 10]
  c: 2..d - 1
where: gcd(a, b) = 1; gcd(c, d) = 1; b != d; a != c
stem: What is {a}/{b} ÷ {c}/{d}? Give the answer in simplest form.
spec:
  ask: calculate(div({a}/{b}, {c}/{d}))
key: a*d/(b*c)
mistakes:
  a*d/b: Multiplies by the divisor's denominator, and does not divide by its numerator.
  a/(b*c): Divides by the divisor's numerator, and leaves out its denominator.
  a/b + c/d: Adds the fractions instead of dividing.
  b*c/(a*d): Turns the first fraction upside down instead of the second.
  a*d/c: Leaves out the first denominator.
