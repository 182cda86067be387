topic: inequalities
standards: HSA.REI.B.3
grade: 9
difficulty: easy
figure: only
slots:
  a: -8..2
  b: a + 3..a + 9
stem: Which compound inequality does the number line show?
spec:
  constraints: "{a} < x <= {b}"
  ask: graphed(x)
key: "{a} < x ≤ {b}"
