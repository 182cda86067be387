topic: equations
standards: 6.EE.B.7
grade: 6
difficulty: easy
slots:
  ones: 2..7
  hundredths: 35..95 by 10
  a: ones + hundredths/100
  units: ones + 6..24
  tenths: 1..8
  c: units + tenths/10
where: 10*tenths + 5 < hundredths
stem: Solve x + {a} = {c}.
spec:
  constraints: x + {a} = {c}
  ask: solve(x)
key: c - a
mistakes:
  c + a: Adds {a} instead of subtracting it.
  c - a + 1: Regroups a one into tenths, and does not take it from the ones.
  c - a + 0.1: Brings down the 5 in the hundredths place instead of subtracting it.
  units + tenths/100 - a: Lines up the last digits, and so treats {tenths} {tenth|tenths} as hundredths.
  round(c/a, 2): Divides by {a} instead of subtracting it.
  c - a - 1: Takes 1 from the ones for each of the two regroupings.
