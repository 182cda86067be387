topic: statistics
standards: 6.SP.B.4, 6.SP.B.5a
grade: 6
difficulty: medium
figure: only
slots:
  a: 2..6
  b: 2..7
  c: 1..5
  d: 1..4
stem: The dot plot shows how many fish each member of a fishing club caught one day. How many fish did they catch in all?
spec:
  objects: chart("dot", "the number of fish that each member caught")
  constraints: frequency(1, {a}); frequency(2, {b}); frequency(3, {c}); frequency(4, {d})
  ask: dataSum()
  axisTitles: { x: Fish caught, y: Members }
key: a + 2*b + 3*c + 4*d
mistakes:
  a + b + c + d: Counts the members, not the fish.
  "10": Adds the numbers on the axis once each.
  a + b + c + d + 10: Adds each number on the axis to its count of dots, instead of multiplying.
  4*(a + b + c + d): Multiplies the number of members by the greatest catch.
  10*(a + b + c + d): Multiplies the number of members by the sum of the numbers on the axis.
steps: |
  Multiply each catch by its number of dots, and add: 1 × {a} + 2 × {b} + 3 × {c} + 4 × {d} = {key}.
