topic: transformations
standards: HSG.CO.A.5
grade: 10
difficulty: hard
figure: yes
slots:
  x: -6..6 except 0
  y: -6..6 except 0, x, -x
stem: |
  Point P({x}, {y}) is reflected across the y-axis, and its image is then rotated 90° counterclockwise about the origin. Where does it end up?
spec:
  objects: preimage(P)
  constraints: at(P, {x}, {y}); reflect(x = 0); rotate(90, 0, 0)
  ask: image(P)
key: ({-y}, {-x})
