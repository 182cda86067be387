topic: transformations
standards: 8.G.A.3
grade: 8
difficulty: easy
figure: only
slots:
  k: 2..4
  a: -4..-1
  b: -3..-1
  c: 1..4
  d: 2..5 except c
stem: Triangle ABC is dilated by a scale factor of {k}, with the origin as the center. What are the coordinates of the image of C?
spec:
  objects: preimage(A, B, C)
  constraints: at(A, {a}, {b}); at(B, {c + 1}, {b}); at(C, {c}, {d}); enlarge({k}, 0, 0)
  ask: image(C)
key: ({k*c}, {k*d})
