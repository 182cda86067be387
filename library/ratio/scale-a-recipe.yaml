topic: ratio
standards: 6.RP.A.3a
grade: 6
difficulty: easy
slots:
  food, stuff: [[muffins, flour], [pancakes, flour], [cookies, sugar], [rolls, flour]]
  n: [4, 6, 8, 12]
  each: 10..35 by 5
  m: [9, 10, 14, 15, 18, 20, 30]
  grams: n*each
where: m > n; mod(m, n) > 0
stem: A recipe for {n} {food} uses {grams} grams of {stuff}. How much {stuff} is needed for {m} {food}?
spec:
  ask: inProportion({n}, {grams}, {m})
  unit: g
key: each*m
mistakes:
  grams + m - n: Adds one gram for each of the extra {food}.
  grams*m: Takes {grams} grams for each of the {food}.
  each*(m - n): Finds only the extra {stuff}.
  each*(m + n): Adds the {stuff} for {m} {food} to the recipe's own.
  each: Finds the {stuff} for one, and stops.
  grams*(m - n): Multiplies the recipe by the number of extra {food}.
steps: |
  Each of the {food} takes {grams} ÷ {n} = {each} grams of {stuff}.
  So {m} {food} take {m} × {each} = {key} grams.
