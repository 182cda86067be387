topic: sequences
standards: HSF.LE.A.2
grade: 9
difficulty: easy
slots:
  a: 2..20
  d: -7..9 except 0, 1, -1, a
  c: a - d
stem: An arithmetic sequence begins {a}, {a + d}, {a + 2*d}, {a + 3*d}, … Which expression gives its nth term?
spec:
  ask: nthTerm(terms({a}, {a + d}, {a + 2*d}, {a + 3*d}))
key: "{= d*n + c}"
