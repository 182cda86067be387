topic: transformations
standards: 8.G.A.3
grade: 8
difficulty: medium
figure: yes
slots:
  way, turn: [[clockwise, -90], [counterclockwise, 90]]
  x: -6..6 except 0
  y: -6..6 except 0, x, -x
stem: Point P({x}, {y}) is rotated 90° {way} about the origin. What are the coordinates of its image?
spec:
  objects: preimage(P)
  constraints: at(P, {x}, {y}); rotate({turn}, 0, 0)
  ask: image(P)
key: ({-y*turn/90}, {x*turn/90})
