topic: transformations
standards: HSG.SRT.A.1, 8.G.A.3
grade: 10
difficulty: medium
figure: yes
slots:
  k: 2..4
  a: -3..3 except 0
  b: -3..3 except 0, a
  u: -3..3 except 0
  v: -3..3 except 0
  x: a + u
  y: b + v
stem: Point P({x}, {y}) is dilated by a scale factor of {k}, with center ({a}, {b}). What are the coordinates of its image?
spec:
  objects: preimage(P)
  constraints: at(P, {x}, {y}); enlarge({k}, {a}, {b})
  ask: image(P)
key: ({a + k*u}, {b + k*v})
