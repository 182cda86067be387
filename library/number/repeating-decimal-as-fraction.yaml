topic: number
standards: 8.NS.A.1
grade: 8
difficulty: hard
slots:
  a: 1..8
  b: 1..8 except a
  start: (10*a + b)/100
stem: In the decimal {start}{b}{b}{b}…, the digit {b} repeats forever. Write the decimal as a fraction in simplest form.
unused: b
spec:
  ask: calculate(recurring({start}, 1), fraction)
key: (9*a + b)/90
mistakes:
  (10*a + b)/90: Does not subtract the digit that comes before the repeating one.
  (10*a + b)/99: Takes both digits to repeat.
  (11*a + b)/90: Adds the two multiples of the decimal instead of subtracting them.
  (9*a + b)/100: Divides by 100 instead of by 90.
