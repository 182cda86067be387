topic: functions
standards: HSF.IF.B.6
grade: 9
difficulty: medium
slots:
  b: -4..3 except 0
  c: -4..5 except 0
  p: -1..2
  q: p + 2..p + 4
  rule: = x^2 + b*x + c
where: p + q + b >= 2
stem: What is the average rate of change of f(x) = {rule} from x = {p} to x = {q}?
spec:
  objects: curve(f, {rule})
  ask: averageRate(f, {p}, {q})
key: p + q + b
mistakes:
  key*(q - p): Finds the change in f, and does not divide by the change in x.
  -key: Subtracts the inputs and the outputs in opposite orders.
  2*q + b: Finds the slope at x = {q} alone.
  2*p + b: Finds the slope at x = {p} alone.
  (p^2 + q^2 + b*(p + q))/2 + c: Averages the two values of f.
  1/key: Divides the change in x by the change in f.
