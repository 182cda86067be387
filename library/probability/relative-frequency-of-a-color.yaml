topic: probability
standards: 7.SP.C.7b, 7.SP.C.6
grade: 7
difficulty: easy
figure: only
slots:
  a: 8..24
  b: 5..24 except a
  c: 5..24 except a, b
  n: a + b + c
where: b < a + c
stem: |
  A spinner with three unequal sections was spun many times. The table shows the results.
  Based on these results, what is the probability that the next spin lands on blue? Give a fraction.
spec:
  objects: chart("table", "the results of the spins")
  constraints: frequency("Red", {a}); frequency("Blue", {b}); frequency("Green", {c})
  ask: shareOf("Blue")
  axisTitles: { x: Color, y: Spins }
key: b/n
mistakes:
  b/(a + c): Compares blue with the other colors, not with all the spins.
  (a + c)/n: Finds the probability of not landing on blue.
  1/3: Takes the three colors to be equally likely.
  1/n: Counts blue as one result out of all the spins.
  1/b: Divides 1 by the number of blue results.
  a/n: Reads the row for red.
  c/n: Reads the row for green.
  b/(a + b): Leaves the green results out of the total.
steps: |
  There were {a} + {b} + {c} = {n} spins, and {b} of them landed on blue.
  So the best estimate of the probability is {b} out of {n}, or {key:fraction}.
