topic: statistics
standards: 8.SP.A.1
grade: 8
difficulty: easy
figure: only
slots:
  a: 50..60 by 5
  b: a + 5..a + 10 by 5
  c: b - 5..b + 5 by 10
  d: b + 10..b + 15 by 5
  f: d + 5..d + 10 by 5
  g: f - 5..f + 5 by 10
where: g <= 100; g != d
stem: The scatter plot shows the hours that six students studied and their test scores. What was the score of the student who studied for 5 hours?
spec:
  objects: chart("scatter", "hours of study and test scores")
  constraints: dataPoint(1, {a}); dataPoint(2, {b}); dataPoint(4, {c}); dataPoint(5, {d}); dataPoint(6, {f}); dataPoint(8, {g})
  ask: yAt(5)
  axisTitles: { x: Hours of study, y: Test score }
keyIsGiven: yes
key: d
mistakes:
  a: Reads the point for 1 hour.
  c: Reads the point for 4 hours, which is one to the left.
  f: Reads the point for 6 hours, which is the fifth point.
  g: Reads the last point.
  d - 5: Reads the point 5 too low on the scale.
  d + 5: Reads the point 5 too high on the scale.
  b: Reads the point for 2 hours.
