topic: statistics
standards: 7.SP.A.2, 6.RP.A.3c
grade: 7
difficulty: medium
figure: only
slots:
  n: 120..480 by 20
  a: 25..45 by 5
  b: 15..30 by 5 except a
  c: 10..20 by 5 except b
  d: 100 - a - b - c
where: d >= 10
stem: The circle graph shows how the {n} students at a school get there. How many of them take the bus?
spec:
  objects: chart("pie", "how students get to school")
  constraints: slice("Bus", {a}, "%"); slice("Car", {b}, "%"); slice("Bike", {c}, "%"); slice("Walk", {d}, "%"); dataCount() = {n}
  ask: countOf("Bus")
key: n*a/100
mistakes:
  n*b/100: Reads the sector for Car.
  n*c/100: Reads the sector for Bike.
  n*(100 - a)/100: Counts the students who do not take the bus.
  n - a: Subtracts the percent from the number of students.
  n/4: Takes the four sectors to be equal.
  n*(a + b)/100: Counts those who come by bus or by car.
