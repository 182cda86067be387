topic: equations
standards: HSA.REI.A.2
grade: 11
difficulty: medium
slots:
  a: 2..5
  k: 3..9
  b: -12..15 except 0
  c: 2..7
  d: k + c
  equation: = sqrt(a*x + b) + c = d
where: whole((k^2 - b)/a); k^2 != b
stem: Solve {equation}.
spec:
  constraints: "{equation}"
  ask: solve(x)
key: (k^2 - b)/a
mistakes:
  (k - b)/a: Drops the root without squaring the other side.
  (d^2 - c^2 - b)/a: Squares each term by itself.
  (2*k - b)/a: Doubles instead of squaring.
  ((d + c)^2 - b)/a: Adds {c} to both sides instead of subtracting it.
  k^2 - b: Does not divide by {a}.
