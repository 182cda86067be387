topic: transformations
standards: 8.G.A.3
grade: 8
difficulty: easy
figure: only
slots:
  a: -6..-2
  b: -4..2
  w: 2..4
  h: 2..4
  u: 2..7
  v: 2..6 except u
stem: Triangle ABC is translated {u} units to the right and {v} units down. What are the coordinates of the image of C?
spec:
  objects: preimage(A, B, C)
  constraints: at(A, {a}, {b}); at(B, {a + w}, {b}); at(C, {a + 1}, {b + h}); translate({u}, -{v})
  ask: image(C)
key: ({a + 1 + u}, {b + h - v})
