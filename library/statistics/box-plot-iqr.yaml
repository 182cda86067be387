topic: statistics
standards: 6.SP.B.5c, HSS.ID.A.1
grade: 6
difficulty: medium
figure: only
slots:
  least: 40..56 by 2
  q1: least + 4..least + 14 by 2
  mid: q1 + 4..q1 + 12 by 2
  q3: mid + 4..mid + 12 by 2
  most: q3 + 4..q3 + 14 by 2
where: most <= 100
stem: The box plot shows the scores on a science test. What is the interquartile range of the scores?
spec:
  objects: chart("box", "the scores on a science test")
  constraints: boxPlot({least}, {q1}, {mid}, {q3}, {most})
  ask: iqr()
  axisTitles: { x: Score, y: Students }
key: q3 - q1
mistakes:
  (q3 - q1)/2: Halves the width of the box.
  most - q1: Measures from the lower quartile to the greatest score.
