topic: statistics
standards: 6.SP.B.4, 6.SP.B.5a
grade: 6
difficulty: easy
figure: only
slots:
  a: 1..5
  b: 2..7
  c: 2..7
  d: 1..6
  f: 1..4
stem: The dot plot shows how many books each student in a class read last month. How many students read at least 3 books?
spec:
  objects: chart("dot", "the number of books that each student read")
  constraints: frequency(1, {a}); frequency(2, {b}); frequency(3, {c}); frequency(4, {d}); frequency(5, {f})
  ask: countOf(value >= 3)
  axisTitles: { x: Books read, y: Students }
key: c + d + f
mistakes:
  d + f: Leaves out the students who read exactly 3 books.
  c: Counts only the students who read exactly 3 books.
  a + b + c: Counts the students who read at most 3 books.
  a + b + c + d + f: Counts every student.
  3*c + 4*d + 5*f: Counts the books instead of the students.
  b + c + d + f: Starts counting at 2 books.
