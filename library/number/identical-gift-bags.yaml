topic: number
standards: 6.NS.B.4
grade: 6
difficulty: medium
slots:
  who: people
  one, other: [[pencils, erasers], [stickers, balloons], [apples, granola bars]]
  g: [4, 6, 8, 9, 10, 12, 14, 15, 16, 18]
  p: 2..5
  q: p + 1..7
  a: g*p
  b: g*q
where: gcd(p, q) = 1; b <= 100
stem: |
  {who} has {a} {one} and {b} {other} to pack into identical bags, with nothing left over. What is the greatest number of bags that {who} can make?
spec:
  ask: hcf({a}, {b})
key: g
mistakes:
  g*p*q: Finds the least common multiple of the two numbers.
  p + q: Counts the things in each bag instead of the bags.
  a + b: Adds the two numbers.
steps: |
  The number of bags must divide both {a} and {b}, so it is their greatest common factor.
  {a} = {g} × {p} and {b} = {g} × {q}, and {p} and {q} have no common factor but 1, so the number of bags is {key}.
