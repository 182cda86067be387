topic: expressions
standards: HSN.RN.A.2
grade: 9
difficulty: easy
slots:
  k: 2..10
  m: [2, 3, 5, 6, 7]
  n: k^2*m
where: n <= 400
stem: Write √{n} in simplest radical form.
spec:
  ask: simplify(sqrt({n}))
key: "{k}√{m}"
