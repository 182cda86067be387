topic: circles
standards: 7.G.B.4
grade: 7
difficulty: medium
figure: yes
slots:
  thing, least, most, unit: [[pizza, 5, 9, in], [pond, 4, 30, m], [rug, 24, 60, in], [trampoline, 4, 8, ft]]
  r: least..most
  d: 2*r
where: whole(r/2)
stem: A circular {thing} has a diameter of {d} {unit}. What is its area, in terms of π?
spec:
  objects: circle(O); hidden(O)
  constraints: diameter(circle(O)) = {d}
  ask: area(circle(O))
  unit: "{unit}"
key: pi*r^2
mistakes:
  pi*d^2: Uses the diameter in place of the radius.
  pi*d: Finds the circumference.
  pi*r: Does not square the radius.
  2*pi*r^2: Squares the diameter, and then halves it.
  pi*r^2/2: Halves the area as well as the diameter.
  pi*r^2 + pi*d: Adds the circumference to the area.
