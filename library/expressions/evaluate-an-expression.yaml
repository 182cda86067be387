topic: expressions
standards: 6.EE.A.2c
grade: 6
difficulty: easy
slots:
  a: 2..6
  b: 2..7 except a
  u: 3..8
  v: 2..u - 1
  form: = a*x^2 - b*y
where: a*u^2 > b*v
stem: What is the value of {form} when x = {u} and y = {v}?
spec:
  constraints: x = {u}; y = {v}
  ask: value({form})
key: a*u^2 - b*v
mistakes:
  (a*u)^2 - b*v: Multiplies x by {a} before squaring.
  2*a*u - b*v: Doubles x instead of squaring it.
  a*v^2 - b*u: Swaps the values of x and y.
  a*u^2 + b*v: Adds the second term instead of subtracting it.
  (a*u^2 - b)*v: Subtracts {b} before multiplying by y.
  a*u - b*v: Leaves out the exponent.
