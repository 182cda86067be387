topic: transformations
standards: 8.G.A.3
grade: 8
difficulty: medium
figure: only
slots:
  k: -2..3 except 0
  a: k - 5..k - 3
  b: -4..2 except 0
  h: 2..4
where: a != 0; b + h != 0
stem: Triangle ABC is reflected across the line x = {k}. What are the coordinates of the image of A?
spec:
  objects: preimage(A, B, C)
  constraints: at(A, {a}, {b}); at(B, {a + 2}, {b}); at(C, {a + 2}, {b + h}); reflect(x = {k})
  ask: image(A)
key: ({2*k - a}, {b})
mistakes:
  ({-a}, {b}): Reflects across the y-axis instead of the line x = {k}.
  ({a}, {2*k - b}): Reflects across the line y = {k}.
  ({k}, {b}): Moves the point to the line, and stops there.
  ({k - a}, {b}): Measures the distance to the line from the y-axis, not from the line.
steps: |
  A is at ({a}, {b}), which is {k - a} units to the left of the line.
  Its image is as far to the right of the line, at ({2*k - a}, {b}).
