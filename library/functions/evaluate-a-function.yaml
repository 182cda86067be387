topic: functions
standards: HSF.IF.A.2
grade: 9
difficulty: easy
slots:
  a: 2..5
  b: -7..7 except 0
  c: -9..9 except 0
  n: -5..-3
  rule: = a*x^2 + b*x + c
stem: If f(x) = {rule}, what is f({n})?
spec:
  constraints: x = {n}
  ask: value({rule})
key: a*n^2 + b*n + c
mistakes:
  -a*n^2 + b*n + c: Takes the square of a negative number to be negative.
  a*n^2 - b*n + c: Gives the x term the wrong sign.
  (a*n)^2 + b*n + c: Multiplies by {a} before squaring.
  2*a*n + b*n + c: Doubles x instead of squaring it.
  a*n^2 + b*n - c: Gives the constant term the wrong sign.
  a*n^2 + b + n + c: Adds x to its coefficient instead of multiplying.
  a*n^2 + b*n: Leaves out the constant term.
