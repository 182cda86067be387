topic: functions
standards: HSF.IF.C.8a
grade: 9
difficulty: medium
slots:
  a: [-2, -1, 1, 2, 3]
  h: -5..5 except 0
  k: -9..9 except 0, h, -h
  b: -2*a*h
  c: a*h^2 + k
  rule: = a*x^2 + b*x + c
stem: What is the vertex of the graph of y = {rule}?
spec:
  objects: curve(f, {rule})
  ask: vertex(f)
key: ({h}, {k})
