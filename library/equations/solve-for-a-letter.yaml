topic: equations
standards: HSA.CED.A.4
grade: 9
difficulty: medium
slots:
  a: 2..9
  b: 2..9 except a
  c: 5..40
  equation: = a*x + b*y = c
where: gcd(a, b) = 1; gcd(c, b) = 1
stem: Solve {equation} for y.
spec:
  constraints: "{equation}"
  ask: solve(y)
key: y = {= (c - a*x)/b}
