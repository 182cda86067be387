topic: circles
standards: HSG.C.B.5
grade: 10
difficulty: hard
figure: yes
slots:
  r: 8..25
  angle: 50..160 by 10 except 90
stem: |
  A sprinkler turns back and forth through {angle}°, and sprays water as far as {r} feet. To the nearest square foot, what area does it water?
spec:
  objects: sector(arc(O, A, B)); shaded(sector(arc(O, A, B))); hidden(O, A, B)
  constraints: length(O, A) = {r}; angle(A, O, B) = {angle}
  ask: area(sector(arc(O, A, B)))
  unit: ft
  decimals: 0
key: pi*r^2*angle/360
mistakes:
  pi*r*angle/180: Finds the length of the arc.
  pi*r^2: Finds the area of the whole circle.
  pi*r^2*angle/180: Divides the angle by 180° instead of 360°.
  pi*r^2*(360 - angle)/360: Finds the area that stays dry.
  pi*r^2*angle/1440: Takes the reach of the spray for a diameter.
  r^2*angle/360: Leaves out π.
steps: |
  The watered ground is a sector, {angle}/360 of a circle whose radius is {r} feet.
  Its area is {angle}/360 × π × {r}² ≈ {key:0} square feet.
