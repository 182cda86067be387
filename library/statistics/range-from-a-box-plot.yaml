topic: statistics
standards: 6.SP.B.5c, 6.SP.A.3
grade: 6
difficulty: easy
figure: only
slots:
  least: 10..20 by 2
  q1: least + 2..least + 8 by 2
  mid: q1 + 2..q1 + 8 by 2
  q3: mid + 2..mid + 8 by 2
  most: q3 + 2..q3 + 10 by 2
stem: The box plot shows the heights of the tomato plants in a greenhouse. What is the range of the heights, in inches?
spec:
  objects: chart("box", "the heights of some tomato plants")
  constraints: boxPlot({least}, {q1}, {mid}, {q3}, {most})
  ask: range()
  axisTitles: { x: Height (inches), y: Plants }
key: most - least
mistakes:
  q3 - q1: Finds the width of the box, which is the interquartile range.
  most - mid: Measures from the median to the greatest height.
  q3 - least: Leaves out the upper whisker.
  most: Reads the greatest height, and does not subtract the least.
  most + least: Adds the greatest and least heights.
  q1 + q3: Adds the two ends of the box.
  most - least + 1: Counts the whole numbers from the least height to the greatest, instead of subtracting.
