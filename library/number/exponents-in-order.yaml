topic: number
standards: 6.EE.A.1
grade: 6
difficulty: easy
slots:
  a: 3..20
  b: 2..6
  c: 3..7
stem: Evaluate {a} + {b} × {c}².
spec:
  ask: calculate({a} + {b}*{c}^2)
key: a + b*c^2
mistakes:
  a + b*c*2: Doubles {c} instead of squaring it.
  a + (b*c)^2: Multiplies before squaring.
  (a + b)*c^2: Adds before multiplying.
  a + b*c: Leaves out the exponent.
  ((a + b)*c)^2: Works from left to right.
  (a + b)*c*2: Adds first, and doubles {c} instead of squaring it.
  a + b + c^2: Adds {b} instead of multiplying by it.
