topic: functions
standards: HSF.LE.A.2
grade: 9
difficulty: medium
figure: only
slots:
  a: 2..12
  r: 2..5 except a
  y1: a*r
stem: The graph shows an exponential function of the form y = abˣ. Which is its equation?
spec:
  objects: curve(f, a*b^x)
  constraints: through(f, 0, {a}); through(f, 1, {y1})
  ask: equation(f)
key: y = {= a*r^x}
mistakes:
  y = {= r*a^x}: Swaps the initial value and the growth factor.
  y = {= a*y1^x}: Takes the value at x = 1 for the growth factor.
  y = {= y1*r^x}: Takes the value at x = 1 for the initial value.
