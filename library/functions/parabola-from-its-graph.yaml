topic: functions
standards: HSF.BF.B.3, HSF.IF.C.7a
grade: 9
difficulty: hard
figure: only
slots:
  a: [-2, -1, 1, 2]
  h: -3..3 except 0
  k: -4..4 except 0, h, -h
  x1: h + 2
  y1: 4*a + k
where: abs(y1) <= 9
stem: The graph shows a parabola, with its vertex and one other point marked. Which is an equation of the parabola?
spec:
  objects: curve(f, a*(x - h)^2 + k)
  constraints: vertex(f, {h}, {k}); through(f, {x1}, {y1})
  ask: equation(f)
key: y = {= a*(x - h)^2 + k}
