topic: statistics
standards: 6.RP.A.3c, 6.SP.B.5a
grade: 6
difficulty: hard
figure: only
slots:
  n: [20, 25, 50]
  a: 3..n*2/5
  b: 2..n*2/5 except a
  c: 2..n*2/5 except a, b
  d: n - a - b - c
where: 2 <= d <= 20; d != a
stem: The bar graph shows the instrument that each student in a music program plays. What percent of the students play the flute?
spec:
  objects: chart("bar", "the instrument that each student plays")
  constraints: frequency("Violin", {b}); frequency("Flute", {a}); frequency("Piano", {c}); frequency("Drums", {d})
  ask: shareOf("Flute")
  unit: "%"
  axisTitles: { x: Instrument, y: Number of students }
key: 100*a/n
mistakes:
  a: Gives the number of flute players as the percent.
  100 - key: Finds the percent who do not play the flute.
  100*b/n: Reads the bar for the violin.
  100*c/n: Reads the bar for the piano.
  100*(a - 1)/n: Reads the bar for the flute one student too low.
  100*(a + 1)/n: Reads the bar for the flute one student too high.
  "25": Takes each of the four instruments to have an equal share.
  n - a: Counts the students who do not play the flute.
