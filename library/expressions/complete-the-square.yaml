topic: expressions
standards: HSA.SSE.B.3b
grade: 9
difficulty: medium
slots:
  h: -8..8 except 0, 1, -1
  c: -12..20 except 0
  b: 2*h
  k: c - h^2
  form: = x^2 + b*x + c
where: k != 0
stem: Rewrite {form} by completing the square.
spec:
  ask: completeSquare({form})
key: "{= (x + h)^2 + k}"
