topic: statistics
standards: 8.SP.A.1, HSS.ID.B.6
grade: 8
difficulty: medium
figure: only
slots:
  a: 20..30 by 2
  b: a - 4..a - 2 by 2
  c: b - 4..b - 2 by 2
  d: c - 4..c - 2 by 2
  f: d - 4..d - 2 by 2
  g: f - 2..f by 2
where: g >= 2
stem: |
  The scatter plot shows the ages and prices of six used cars.
  In thousands of dollars, what is the difference in price between the 2-year-old car and the 7-year-old car?
spec:
  objects: chart("scatter", "the ages and prices of used cars")
  constraints: dataPoint(1, {a}); dataPoint(2, {b}); dataPoint(4, {c}); dataPoint(5, {d}); dataPoint(7, {f}); dataPoint(8, {g})
  ask: yAt(2) - yAt(7)
  axisTitles: { x: Age (years), y: Price (thousands of dollars) }
key: b - f
mistakes:
  b + f: Adds the two prices.
  b: Reads the price of the newer car, and does not subtract.
  a - f: Reads the car that is 1 year old.
  b - d: Reads the car that is 5 years old.
  c - f: Reads the car that is 4 years old.
  7 - 2: Subtracts the ages instead of the prices.
