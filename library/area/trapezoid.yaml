topic: area
standards: 6.G.A.1
grade: 6
difficulty: medium
figure: only
slots:
  a: 5..12
  b: a + 4..a + 10 by 2
  h: 4..10 by 2 except a, b
stem: ABCD is a trapezoid in which AB is parallel to DC. What is its area?
spec:
  objects: polygon(A, B, C, D); segment(D, E); hidden(E)
  constraints: |
    parallel(segment(A, B), segment(D, C)); shape(convex, polygon(A, B, C, D)); between(E, A, B); angle(A, E, D) = 90
    length(A, B) = {b}; length(D, C) = {a}; length(D, E) = {h}
  ask: area(polygon(A, B, C, D))
  unit: cm
  sketch: { A: [0, 0], B: [8, 0], C: [6, 4], D: [1.5, 4], E: [1.5, 0] }
key: (a + b)*h/2
mistakes:
  (a + b)*h: Does not halve.
  b*h: Uses the longer base alone, as for a rectangle.
  a*h: Uses the shorter base alone, as for a rectangle.
  a*b*h/2: Multiplies the bases instead of adding them.
  b*h/2: Uses the longer base alone, as for a triangle.
  a + b + h: Adds the three lengths.
