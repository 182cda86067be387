topic: complex
standards: HSN.CN.A.2
grade: 11
difficulty: medium
slots:
  a: 2..7
  b: 2..6 except a
  c: 2..7
  d: 2..6 except c
where: b*c != a*d
stem: Write ({a} + {b}i)({c} − {d}i) in the form a + bi.
spec:
  ask: complexForm(({a} + {b}*i)*({c} - {d}*i))
key: "{= (a*c + b*d) + (b*c - a*d)*i}"
