topic: number
standards: 8.NS.A.2
grade: 8
difficulty: easy
slots:
  k: 4..12
  n: k^2 + 2..k^2 + 2*k - 1
stem: Between which two consecutive integers is √{n}?
spec:
  ask: between(sqrt({n}))
key: "{k} < √{n} < {k + 1}"
