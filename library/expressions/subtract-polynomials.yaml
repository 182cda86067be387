topic: expressions
standards: HSA.APR.A.1
grade: 9
difficulty: easy
slots:
  a: 3..9
  b: -9..9 except 0
  c: -9..9 except 0
  d: 1..a - 1
  f: -9..9 except 0, b
  g: -9..9 except 0, c
  p: a - d
  q: b - f
  r: c - g
  first: = a*x^2 + b*x + c
  second: = d*x^2 + f*x + g
stem: Subtract {second} from {first}.
spec:
  ask: simplify(({first}) - ({second}))
key: "{= p*x^2 + q*x + r}"
