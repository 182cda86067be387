topic: number
standards: 8.EE.A.4
grade: 8
difficulty: medium
slots:
  a: 3..9
  b: 4..9
  m: 3..9
  n: 2..8 except m
where: mod(a*b, 10) > 0
stem: Multiply ({a} × {= 10^m}) × ({b} × {= 10^n}). Give the answer in scientific notation.
spec:
  ask: calculate(({a}*10^{m})*({b}*10^{n}), scientific)
key: a*b*10^(m + n)
