topic: coordinates
standards: 8.EE.B.6, 8.F.B.4
grade: 8
difficulty: easy
figure: only
slots:
  run: 3..8
  rise: -7..7 except 0, 1, -1
  a: -5..-1
  b: -4..4 except 0
  c: a + run
  d: b + rise
where: gcd(run, abs(rise)) = 1; abs(d) <= 7; c != 0; d != 0
stem: What is the slope of the line through points A and B?
spec:
  objects: line(A, B); axes()
  constraints: at(A, {a}, {b}); at(B, {c}, {d})
  ask: slope(A, B)
key: rise/run
mistakes:
  run/rise: Divides the run by the rise.
  -rise/run: Subtracts the coordinates in opposite orders.
  -run/rise: Finds the slope of a perpendicular line.
  rise: Finds the rise, and does not divide by the run.
  (rise + 1)/(run + 1): Counts gridlines instead of the spaces between them.
  rise*run: Multiplies the rise by the run.
  -rise: Finds the rise with the wrong sign, and does not divide by the run.
steps: |
  From A to B, y changes by {d} − {b} = {rise} and x changes by {c} − {a} = {run}.
  The slope is the change in y over the change in x, which is {key:fraction}.
