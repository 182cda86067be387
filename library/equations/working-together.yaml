topic: equations
standards: HSA.REI.A.2, HSA.CED.A.1
grade: 11
difficulty: hard
slots:
  one, job: [[pump, drain a pond], [printer, print a batch of flyers], [hose, fill a tank]]
  p, q: [[1, 2], [1, 3], [2, 3], [3, 4], [3, 5], [2, 5], [1, 4]]
  k: 1..8
  a: k*p*(p + q)
  b: k*q*(p + q)
where: 10 <= a; b <= 180
stem: |
  One {one} can {job} in {a} minutes, and another can do it in {b} minutes. How long do they take when they work together?
spec:
  constraints: 1/{a} + 1/{b} = 1/t
  ask: value(t)
  unit: minutes
key: k*p*q
mistakes:
  a + b: Adds the two times.
  (a + b)/2: Averages the two times.
  b - a: Subtracts the two times.
  a/2: Takes both to work as fast as the faster one.
  b/2: Takes both to work as fast as the slower one.
  (b - a)/2: Halves the difference between the times.
  a*b/(2*(a + b)): Finds the time together, and then shares it between the two.
steps: |
  In one minute the two do 1/{a} + 1/{b} = 1/{key} of the work.
  So all of it takes 1 ÷ (1/{key}) = {key} minutes.
