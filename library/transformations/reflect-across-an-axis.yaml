topic: transformations
standards: 6.NS.C.6b
grade: 6
difficulty: easy
figure: yes
slots:
  x: -7..7 except 0
  y: -7..7 except 0, x, -x
stem: Point P({x}, {y}) is reflected across the x-axis. What are the coordinates of its image?
spec:
  objects: preimage(P)
  constraints: at(P, {x}, {y}); reflect(y = 0)
  ask: image(P)
key: ({x}, {-y})
