topic: equations
standards: HSA.REI.B.4b
grade: 9
difficulty: medium
slots:
  p: -9..9 except 0
  q: p + 1..10 except 0, -p
  b: -(p + q)
  c: p*q
  equation: = x^2 + b*x + c = 0
stem: Solve {equation}.
spec:
  constraints: "{equation}"
  ask: solve(x)
key: x = {p} or x = {q}
mistakes:
  x = {-q} or x = {-p}: Reads the numbers in the factors as the solutions, without changing their signs.
  x = {min(-p, q)} or x = {max(-p, q)}: Gets the sign of one solution wrong.
  x = {min(p, -q)} or x = {max(p, -q)}: Gets the sign of one solution wrong.
  x = {min(b, c)} or x = {max(b, c)}: Reads the coefficients as the solutions.
