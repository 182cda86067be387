topic: triangles
standards: 8.G.B.7
grade: 8
difficulty: easy
figure: only
slots:
  a: 4..15
  b: a + 1..2*a
  unit: [cm, m, in, ft]
where: not(whole(sqrt(a^2 + b^2)))
stem: What is the length of the hypotenuse of this right triangle, to the nearest tenth?
spec:
  objects: polygon(A, B, C); hidden(A, B, C)
  constraints: angle(A, B, C) = 90; length(A, B) = {b}; length(B, C) = {a}
  ask: length(A, C)
  unit: "{unit}"
  decimals: 1
  sketch: { A: [0, 0], B: [4, 0], C: [4, 3] }
key: sqrt(a^2 + b^2)
mistakes:
  a + b: Adds the legs without squaring them.
  sqrt(b^2 - a^2): Subtracts the squares instead of adding them.
  a^2 + b^2: Adds the squares, and does not take the square root.
  (a^2 + b^2)/2: Halves the sum of the squares instead of taking its root.
  sqrt(2*a + 2*b): Doubles the legs instead of squaring them.
  sqrt(a + b): Takes the root of the sum of the legs, without squaring them.
