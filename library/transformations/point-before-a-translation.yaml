topic: transformations
standards: HSG.CO.A.2
grade: 10
difficulty: medium
figure: yes
slots:
  u: 2..6
  v: 2..6 except u
  x: -6..3 except 0
  y: -3..6 except 0
stem: A translation {u} units to the left and {v} units up maps point P to P′({x}, {y}). What are the coordinates of P?
spec:
  objects: preimage(P)
  constraints: at(P', {x}, {y}); translate(-{u}, {v})
  ask: original(P)
key: ({x + u}, {y - v})
