topic: solids
standards: 6.G.A.2
grade: 6
difficulty: easy
figure: only
slots:
  a: 6..14 by 2
  b: 3..7 except a
  halves: 5..13 by 2
  h: halves/2
stem: What is the volume of this rectangular prism?
spec:
  objects: cuboid(S)
  constraints: length(S) = {a}; width(S) = {b}; height(S) = {h}
  ask: volume(S)
  unit: in
key: a*b*h
mistakes:
  a*b*floor(h): Leaves out the half inch of the height.
  a*b*ceil(h): Rounds the height up to a whole inch.
