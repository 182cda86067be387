topic: polygons
standards: HSG.CO.C.11
grade: 10
difficulty: hard
figure: yes
slots:
  p: 3..12
  q: p + 1..2*p
where: not(whole(sqrt(p^2 + q^2)))
stem: In rhombus ABCD, diagonal AC is {2*q} cm long and diagonal BD is {2*p} cm long. What is the perimeter of the rhombus, to the nearest tenth?
spec:
  objects: polygon(A, B, C, D); segment(A, C); segment(B, D); hidden(M)
  constraints: midpoint(M, segment(A, C)); midpoint(M, segment(B, D)); angle(A, M, B) = 90; length(A, C) = {2*q}; length(B, D) = {2*p}
  ask: perimeter(polygon(A, B, C, D))
  unit: cm
  decimals: 1
  sketch: { A: [-4, 0], B: [0, -3], C: [4, 0], D: [0, 3], M: [0, 0] }
key: 4*sqrt(p^2 + q^2)
mistakes:
  key/4: Finds one side, and stops.
  2*key: Uses the whole diagonals as the legs of the right triangle.
  4*(p + q): Takes the diagonals for the sides of a rectangle.
  2*p*q: Finds the area.
  4*sqrt(q^2 - p^2): Subtracts the squares instead of adding them.
  key/2: Adds two sides only.
  4*(p^2 + q^2): Does not take the square root.
steps: |
  The diagonals of a rhombus bisect each other at right angles, so each side is the hypotenuse of legs {p} and {q}.
  The perimeter is 4 × √({p}² + {q}²) = 4 × √{p^2 + q^2} ≈ {key:1} cm.
