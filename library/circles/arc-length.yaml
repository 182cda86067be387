topic: circles
standards: HSG.C.B.5
grade: 10
difficulty: medium
figure: only
slots:
  r: 4..18
  angle: 40..150 by 10 except 90
stem: In the circle with center O, what is the length of minor arc AB, to the nearest tenth?
spec:
  objects: circle(O); segment(O, A); segment(O, B); arc(O, A, B)
  constraints: length(O, A) = {r}; angle(A, O, B) = {angle}
  ask: arcLength(arc(O, A, B))
  unit: cm
  decimals: 1
key: pi*r*angle/180
mistakes:
  pi*r*angle/360: Uses the radius in place of the diameter.
  pi*r^2*angle/360: Finds the area of the sector.
  2*pi*r: Finds the whole circumference.
  pi*r*(360 - angle)/180: Finds the major arc.
  r*angle/180: Leaves out π.
  pi*angle/180: Changes the angle to radians, and does not multiply by the radius.
  key + 2*r: Finds the perimeter of the sector.
