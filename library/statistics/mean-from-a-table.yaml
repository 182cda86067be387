topic: statistics
standards: HSS.ID.A.2
grade: 9
difficulty: medium
figure: only
slots:
  a: 2..7
  b: 3..9
  c: 2..8
  d: 20 - a - b - c
where: 1 <= d <= 5
stem: The table shows how many goals a soccer team scored in each of its games. What is the mean number of goals per game?
spec:
  objects: chart("table", "the goals in each game")
  constraints: frequency(0, {a}); frequency(1, {b}); frequency(2, {c}); frequency(3, {d})
  ask: mean()
  axisTitles: { x: Goals, y: Games }
key: (b + 2*c + 3*d)/20
