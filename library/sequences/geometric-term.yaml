topic: sequences
standards: HSF.IF.A.3, HSF.BF.A.2
grade: 9
difficulty: medium
slots:
  a: 2..12
  r: [2, 3, 4]
  n: 5..8
where: a != r; a*r^(n - 1) <= 20000
stem: A geometric sequence begins {a}, {a*r}, {a*r^2}, … What is its {n:ordinal} term?
spec:
  ask: term(terms({a}, {a*r}, {a*r^2}), {n})
key: a*r^(n - 1)
