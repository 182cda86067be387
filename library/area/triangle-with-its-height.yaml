topic: area
standards: 6.G.A.1
grade: 6
difficulty: easy
figure: only
slots:
  b: 8..20 by 2
  h: 5..14 except b
  unit: [cm, in, m]
where: 2*h > b; h < b
stem: What is the area of triangle ABC?
spec:
  objects: polygon(A, B, C); segment(C, D); hidden(D)
  constraints: between(D, A, B); angle(A, D, C) = 90; length(A, B) = {b}; length(C, D) = {h}
  ask: area(polygon(A, B, C))
  unit: "{unit}"
  sketch: { A: [0, 0], B: [6, 0], C: [2, 4], D: [2, 0] }
key: b*h/2
mistakes:
  b*h: Does not halve the product.
  b + h: Adds the base and the height.
  b*h/4: Halves both the base and the height.
  2*b*h: Doubles the product instead of halving it.
  b/2 + h: Adds the height to half of the base.
  b*b/2: Uses the base for the height too.
  h*h: Multiplies the height by itself.
