topic: functions
standards: HSF.TF.B.5, HSF.IF.C.7e
grade: 11
difficulty: medium
slots:
  a: 2..9
  k: [3, 4, 5, 6, 8, 10, 12]
  d: 1..9 except a
  rule: = a*sin(pi*x/k) + d
where: a != k; d != k
stem: What is the period of f(x) = {rule}?
spec:
  objects: curve(f, {rule})
  ask: period(f)
key: 2*k
mistakes:
  k: Divides π by the coefficient of x, as for a tangent.
  2*a: Finds the distance from the least value to the greatest.
  4*k: Doubles the period.
  k/2: Finds the distance from the midline to the first peak.
  2*k*a: Multiplies the period by the amplitude.
  2*k + d: Adds the vertical shift to the period.
  a: Finds the amplitude.
