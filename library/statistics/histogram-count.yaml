topic: statistics
standards: 6.SP.B.4
grade: 6
difficulty: medium
figure: only
slots:
  a: 2..8
  b: 5..12
  c: 4..12
  d: 2..9
  f: 1..5
stem: The histogram shows how long some students take to get to school. How many of them take less than 30 minutes?
spec:
  objects: chart("histogram", "the time that each student takes to get to school")
  constraints: interval(0, 9, {a}); interval(10, 19, {b}); interval(20, 29, {c}); interval(30, 39, {d}); interval(40, 49, {f})
  ask: countOf(value < 30)
  axisTitles: { x: Time (minutes), y: Number of students }
key: a + b + c
mistakes:
  a + b + c + 3: Reads each of the three bars one line too high.
  c: Reads only the bar for 20 to 29 minutes.
  a + b: Leaves out the bar for 20 to 29 minutes.
  b + c: Leaves out the first bar.
  d + f: Counts the students who take 30 minutes or more.
  a + b + c + d: Includes the bar that starts at 30 minutes.
  a + b + c + d + f: Counts every student.
