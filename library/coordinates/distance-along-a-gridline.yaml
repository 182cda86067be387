topic: coordinates
standards: 6.NS.C.8, 6.G.A.3
grade: 6
difficulty: easy
figure: yes
slots:
  a: 2..12
  b: 2..12 except a
  y: -9..9 except 0, a, b, -a, -b
stem: What is the distance between the points A(−{a}, {y}) and B({b}, {y})?
spec:
  objects: segment(A, B); axes()
  constraints: at(A, -{a}, {y}); at(B, {b}, {y})
  ask: length(A, B)
key: a + b
mistakes:
  abs(a - b): Ignores that A and B are on opposite sides of the y-axis.
  a + b + 1: Counts the grid points at both ends, instead of the spaces between them.
  a + b - 1: Skips zero when counting across.
  a + b + 2*abs(y): Adds the y-coordinates too.
  a + b + abs(y): Adds the distance from the x-axis.
  max(a, b): Counts from one point to the y-axis only.
steps: |
  The points have the same y-coordinate, so the distance is the difference of their x-coordinates: {b} − (−{a}) = {key}.
