topic: solids
standards: HSG.GMD.A.3
grade: 10
difficulty: medium
figure: yes
slots:
  r: 3..6
  volume: 200..2500 by 25
where: 2*r <= volume/(pi*r^2) <= 4*r
stem: |
  A cylindrical can with a radius of {r} cm must hold {volume} cubic centimeters. To the nearest tenth of a centimeter, how tall must it be?
spec:
  objects: cylinder(S)
  constraints: radius(S) = {r}; volume(S) = {volume}
  ask: height(S)
  unit: cm
  decimals: 1
key: volume/(pi*r^2)
