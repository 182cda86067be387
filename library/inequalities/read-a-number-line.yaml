topic: inequalities
standards: 6.EE.B.8
grade: 6
difficulty: easy
figure: only
slots:
  k: -20..25 except 0
stem: Which inequality does the number line show?
spec:
  constraints: x >= {k}
  ask: graphed(x)
key: x ≥ {k}
