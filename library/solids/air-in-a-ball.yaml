topic: solids
standards: 8.G.C.9
grade: 8
difficulty: medium
figure: yes
slots:
  thing, least, most: [[beach ball, 15, 30], [exercise ball, 26, 38], [globe, 9, 18]]
  r: least..most
  d: 2*r
stem: A {thing} is a sphere with a diameter of {d} cm. What is its volume, to the nearest cubic centimeter?
spec:
  objects: sphere(S)
  constraints: diameter(S) = {d}
  ask: volume(S)
  unit: cm
  decimals: 0
key: 4*pi*r^3/3
