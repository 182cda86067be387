topic: number
standards: 6.NS.B.4
grade: 6
difficulty: medium
slots:
  vehicle, vehicles: [[bus, buses], [train, trains], [ferry, ferries], [shuttle, shuttles]]
  g: 2..6
  p: 2..5
  q: p + 1..9
  a: g*p
  b: g*q
where: gcd(p, q) = 1; b <= 45
stem: |
  A northbound {vehicle} leaves a terminal every {a} minutes, and a southbound one leaves every {b} minutes. Two have just left together.
  In how many minutes will two {vehicles} next leave together?
spec:
  ask: lcm({a}, {b})
  unit: minutes
key: g*p*q
mistakes:
  a*b: Multiplies the two times, which gives a common multiple but not the least one.
  g: Finds the greatest common factor of the two times.
  a + b: Adds the two times.
  b - a: Subtracts the two times.
  2*key: Finds the second time that they leave together, not the first.
  g*(p + 1)*q: Counts one southbound {vehicle} too many.
steps: |
  Northbound {vehicles} leave at multiples of {a} minutes, and southbound ones at multiples of {b} minutes.
  They next leave together at the least common multiple, {a} × {q} = {b} × {p} = {key} minutes.
