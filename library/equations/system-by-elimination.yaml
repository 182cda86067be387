topic: equations
standards: 8.EE.C.8b, HSA.REI.C.6
grade: 9
difficulty: medium
slots:
  u: -6..7 except 0
  v: -6..7 except 0, u, -u
  a: 2..5
  b: 2..5 except a
  c: 1..5
  d: -4..-1
  p: a*u + b*v
  q: c*u + d*v
  first: = a*x + b*y = p
  second: = c*x + d*y = q
stem: Solve the system {first} and {second}.
spec:
  constraints: "{first}; {second}"
  ask: solve(x, y)
key: ({u}, {v})
