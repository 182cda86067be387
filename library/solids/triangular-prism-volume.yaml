topic: solids
standards: 7.G.B.6
grade: 7
difficulty: medium
figure: only
slots:
  b: 4..12 by 2
  h: 3..9 except b
  long: 10..18 except b
stem: The ends of this prism are right triangles. What is its volume?
spec:
  objects: prism(S, rightTriangle)
  constraints: base(S) = {b}; faceHeight(S) = {h}; length(S) = {long}
  ask: volume(S)
  unit: cm
key: b*h*long/2
