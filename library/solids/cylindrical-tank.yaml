topic: solids
standards: 8.G.C.9
grade: 8
difficulty: medium
figure: yes
slots:
  thing, unit, least, most:
    [[water tank, ft, 3, 10], [grain bin, m, 3, 5], [candle, cm, 3, 6], [barrel, in, 9, 12], [paint can, cm, 5, 9]]
  r: least..most
  d: 2*r
  h: 2*r + 1..3*r + 2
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
