topic: ratio
standards: 6.RP.A.1
grade: 6
difficulty: easy
slots:
  place, one, other: [[shelter, dogs, cats], [farm, sheep, goats], [parking lot, cars, trucks]]
  g: 2..8
  p: 2..7
  q: 2..9 except p
where: gcd(p, q) = 1
stem: A {place} has {g*p} {one} and {g*q} {other}. What is the ratio of {one} to {other}, in simplest form?
spec:
  ask: simplestRatio({g*p}, {g*q})
key: "{p} : {q}"
