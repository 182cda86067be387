topic: circles
standards: 7.G.B.4
grade: 7
difficulty: easy
figure: yes
slots:
  thing, least, most, unit: [[bicycle wheel, 8, 14, in], [clock face, 10, 25, cm], [tabletop, 35, 60, cm]]
  r: least..most
stem: A {thing} is a circle with a radius of {r} {unit}. What is its circumference, to the nearest tenth?
spec:
  objects: circle(O); hidden(O)
  constraints: radius(circle(O)) = {r}
  ask: circumference(circle(O))
  unit: "{unit}"
  decimals: 1
key: 2*pi*r
mistakes:
  pi*r: Uses the radius in place of the diameter.
  pi*r^2: Finds the area.
  4*pi*r: Doubles the radius twice.
  2*r: Finds the diameter, and does not multiply by π.
  2*pi*r^2: Squares the radius as well as doubling it.
  pi*r/2: Halves the radius instead of doubling it.
  2*pi^2*r: Multiplies by π twice.
  2*pi*r + 2*r: Adds the diameter to the distance around.
