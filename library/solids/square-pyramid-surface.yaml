topic: solids
standards: 7.G.B.6
grade: 7
difficulty: medium
figure: only
slots:
  s: 4..14 by 2
  l: s + 1..s + 7
stem: The figure shows the base edge and the slant height of a square pyramid. What is its total surface area, including the base?
spec:
  objects: pyramid(S, square)
  constraints: side(S) = {s}; slant(S) = {l}
  ask: surfaceArea(S)
  unit: m
key: s^2 + 2*s*l
