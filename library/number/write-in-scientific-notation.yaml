topic: number
standards: 8.EE.A.3
grade: 8
difficulty: easy
slots:
  digits: 12..98
  n: 4..5
  width: digits/10^(n + 1)
where: mod(digits, 10) > 0
stem: A fiber is {width} meters wide. Write this number in scientific notation.
spec:
  ask: calculate({width}, scientific)
key: width
