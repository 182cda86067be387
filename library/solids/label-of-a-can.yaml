topic: solids
standards: HSG.MG.A.1
grade: 10
difficulty: medium
figure: yes
slots:
  r: [3, 3.5, 4, 4.5, 5]
  d: 2*r
  h: 9..18 except d
stem: |
  A can is {d} cm in diameter and {h} cm tall. A label covers its curved side exactly, with no overlap.
  What is the area of the label, to the nearest square centimeter?
spec:
  objects: cylinder(S)
  constraints: diameter(S) = {d}; height(S) = {h}
  ask: lateralArea(S)
  unit: cm
  decimals: 0
key: pi*d*h
mistakes:
  2*pi*d*h: Uses the diameter as the radius.
  pi*d*h + 2*pi*r^2: Includes the top and the bottom of the can.
  pi*r^2*h: Finds the volume of the can.
  pi*r*h: Uses half of the circumference.
  d*h: Takes the diameter for the length of the label.
  pi*d: Finds the length of the label, and stops.
