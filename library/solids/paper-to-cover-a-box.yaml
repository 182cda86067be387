topic: solids
standards: 6.G.A.4
grade: 6
difficulty: medium
figure: yes
slots:
  who: people
  a: 9..18
  b: 5..8
  h: 3..9 except a, b
stem: |
  {who} covers all six faces of a box with paper, with no overlap. The box is {a} inches long, {b} inches wide and {h} inches high.
  How much paper does it take?
spec:
  objects: cuboid(S)
  constraints: length(S) = {a}; width(S) = {b}; height(S) = {h}
  ask: surfaceArea(S)
  unit: in
key: 2*(a*b + b*h + a*h)
mistakes:
  a*b*h: Finds the volume of the box.
  6*a*b: Takes all six faces to be like the top.
  2*key: Doubles the area of each pair of faces.
  2*h*(a + b): Leaves out the top and the bottom.
