topic: inequalities
standards: 6.EE.B.8
grade: 6
difficulty: easy
figure: only
slots:
  k: -25..25 except 0
stem: The number line shows the solutions of an inequality. What is the inequality?
spec:
  constraints: x < {k}
  ask: graphed(x)
key: x < {k}
