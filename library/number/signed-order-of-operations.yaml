topic: number
standards: 7.NS.A.2c, 7.NS.A.3
grade: 7
difficulty: medium
slots:
  a: -15..-2
  b: 2..9
  c: -9..-2
  d: 2..9 except b
stem: Evaluate {a} − {b} × ({c}) + {d}.
spec:
  ask: calculate({a} - {b}*({c}) + {d})
key: a - b*c + d
mistakes:
  (a - b)*c + d: Works from left to right, subtracting before multiplying.
  a + b*c + d: Subtracts the product as if it were positive.
  a - b*c - d: Adds {d} to the product before subtracting.
  -a - b*c + d: Drops the sign of the first number.
  a - b*(c + d): Adds before multiplying.
