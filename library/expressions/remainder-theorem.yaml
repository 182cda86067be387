topic: expressions
standards: HSA.APR.B.2
grade: 11
difficulty: medium
slots:
  a: 1..3
  b: -6..6 except 0
  c: -9..9 except 0
  d: -9..9 except 0
  r: [-3, -2, 3]
  form: = a*x^3 + b*x^2 + c*x + d
where: abs(a*r^3 + b*r^2 + c*r + d) >= 5
stem: What is the remainder when {form} is divided by {= x - r}?
spec:
  constraints: x = {r}
  ask: value({form})
key: a*r^3 + b*r^2 + c*r + d
mistakes:
  -key: Gives the remainder the wrong sign.
  a + b + c + d: Adds the coefficients, which is to put in 1 for x.
  -a*r^3 + b*r^2 + c*r + d: Gives the x³ term the wrong sign.
  key*r: Carries synthetic division one column too far.
  -a*r^3 + b*r^2 - c*r + d: Puts in {-r} for x instead of {r}.
  a*r^3 + b*r^2 + c*r: Leaves out the constant term.
  a*r^3 + b*r^2 + c*r - d: Gives the constant term the wrong sign.
  a*r^3 - b*r^2 + c*r + d: Gives the x² term the wrong sign.
  3*a*r + 2*b*r + c*r + d: Multiplies by the exponents instead of raising to them.
  a*r^2 + b*r + c: Stops synthetic division one column early.
  a*r^3 + b*r^2 - c*r + d: Gives the x term the wrong sign.
steps: |
  By the remainder theorem, the remainder is the value of the polynomial at x = {r}.
  That is {a*r^3} + {b*r^2} + {c*r} + {d} = {key}.
