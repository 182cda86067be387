topic: solids
standards: 8.G.C.9
grade: 8
difficulty: medium
figure: yes
slots:
  thing, unit: [[water tank, ft], [grain bin, m], [candle, cm], [oil drum, in], [paint can, cm]]
  r: 3..12
  d: 2*r
  h: r + 1..3*r
stem: |
  A {thing} is a cylinder with a diameter of {d} {unit} and a height of {h} {unit}, as shown.
  What is its volume, in terms of π?
spec:
  objects: cylinder(S)
  constraints: diameter(S) = {d}; height(S) = {h}
  ask: volume(S)
  unit: "{unit}"
key: pi*r^2*h
mistakes:
  pi*d^2*h: Uses the diameter in place of the radius.
