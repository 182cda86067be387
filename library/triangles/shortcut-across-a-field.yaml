topic: triangles
standards: 8.G.B.7
grade: 8
difficulty: hard
slots:
  who: people
  p, q, r: [[3, 4, 5], [5, 12, 13], [8, 15, 17], [7, 24, 25], [20, 21, 29], [12, 35, 37]]
  k: 2..20
  a: k*p
  b: k*q
where: 25 <= a; b <= 160
stem: |
  A rectangular field is {b} meters long and {a} meters wide. {who} walks straight across it from one corner to the opposite corner.
  How much shorter is this than walking along two sides?
spec:
  constraints: d^2 = {a}^2 + {b}^2; d > 0
  ask: value({a} + {b} - d)
  unit: m
key: k*(p + q - r)
mistakes:
  k*r: Finds the length of the diagonal, and stops.
  a + b: Finds the distance along two sides, and stops.
  2*(a + b) - k*r: Compares the diagonal with the whole perimeter.
  k*(r - q): Compares the diagonal with the length alone.
  k*(r - p): Compares the diagonal with the width alone.
  b - a: Subtracts the width from the length.
steps: |
  By the Pythagorean theorem, the diagonal is √({a}² + {b}²) = √{a^2 + b^2} = {k*r} meters.
  Along two sides the walk is {a} + {b} = {a + b} meters.
  The difference is {a + b} − {k*r} = {key}.
