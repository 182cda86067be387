topic: number
standards: 7.NS.A.1d
grade: 7
difficulty: medium
slots:
  who, they: people
  u: 1..5
  v: 1..4
  b: [2, 3, 4, 5]
  d: [3, 4, 6, 8]
  a: 1..b - 1
  c: 1..d - 1
  den: lcm(b, d)
where: gcd(a, b) = 1; gcd(c, d) = 1; b != d; a/b + c/d > 1
stem: |
  {who} hikes {u} {a}/{b} miles before lunch and {v} {c}/{d} miles after it. How far does {who} hike in all?
spec:
  ask: calculate(mixed({u}, {a}/{b}) + mixed({v}, {c}/{d}))
  unit: miles
key: u + v + a/b + c/d
mistakes:
  key + 1: Carries the extra whole twice.
  key - 1: Forgets to carry the whole that the fractions make.
  u + v + (a + c)/(b + d): Adds the numerators and adds the denominators.
  u + v + (a + c)/min(b, d): Adds the numerators over the smaller denominator.
  u + v + 2: Rounds both distances up to whole miles.
steps: |
  Write both fractions with the denominator {den}, and add them: {a*den/b}/{den} + {c*den/d}/{den} = {a*den/b + c*den/d}/{den}.
  That is {a/b + c/d:mixed}. With the {u + v} whole miles, {who} hikes {key:mixed} miles.
