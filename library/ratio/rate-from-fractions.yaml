topic: ratio
standards: 7.RP.A.1
grade: 7
difficulty: medium
slots:
  who: people
  b: [4, 5, 8, 10]
  a: 2..b - 1
  d: [3, 4, 5, 6]
where: gcd(a, b) = 1; 1.5 <= a*d/b <= 4.5; b != d
stem: |
  {who} walks {a}/{b} of a mile in 1/{d} of an hour. What is this speed in miles per hour?
spec:
  ask: calculate(div({a}/{b}, 1/{d}))
key: a*d/b
mistakes:
  a*d: Multiplies by {d}, and leaves out the denominator of the distance.
  a/(b*d): Multiplies the distance by the time.
  b/(a*d): Divides the time by the distance.
  a/b + d: Adds {d} to the distance instead of multiplying by it.
  60*a/b: Takes the time to be one minute.
  b*d/a: Turns the distance upside down as well as the time.
