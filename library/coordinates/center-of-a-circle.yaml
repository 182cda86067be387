topic: coordinates
standards: HSG.GPE.A.1
grade: 10
difficulty: medium
slots:
  h: -7..7 except 0
  k: -7..7 except 0, h, -h
  r: 2..9
  a: -2*h
  b: -2*k
  c: r^2 - h^2 - k^2
  equation: = x^2 + y^2 + a*x + b*y = c
stem: What is the center of the circle {equation}?
spec:
  objects: conic(w, {equation})
  ask: center(w)
key: ({h}, {k})
mistakes:
  ({-h}, {-k}): Keeps the signs inside the completed squares.
  ({2*h}, {2*k}): Does not halve the coefficients.
  ({k}, {h}): Swaps the coordinates.
  ({a}, {b}): Reads the coefficients as the center.
