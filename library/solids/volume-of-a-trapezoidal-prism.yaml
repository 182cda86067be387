topic: solids
standards: 7.G.B.6
grade: 7
difficulty: hard
figure: only
slots:
  a: 4..9
  b: a + 2..a + 6 by 2
  h: 5..9 except a, b
  long: 12..20 except b
stem: The ends of this prism are trapezoids. What is its volume?
spec:
  objects: prism(S, isoscelesTrapezoid)
  constraints: top(S) = {a}; base(S) = {b}; faceHeight(S) = {h}; length(S) = {long}
  ask: volume(S)
  unit: cm
key: (a + b)*h*long/2
mistakes:
  2*key: Does not halve when finding the area of the trapezoid.
  b*h*long: Uses the longer base alone, as for a box.
  a*h*long: Uses the shorter base alone, as for a box.
  b*h*long/2: Treats the end as a triangle.
  a*b*h*long/2: Multiplies the two bases instead of adding them.
  (a + b)*h/2: Finds the area of one end, and stops.
