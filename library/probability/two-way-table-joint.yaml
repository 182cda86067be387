topic: probability
standards: 8.SP.A.4
grade: 8
difficulty: easy
figure: only
slots:
  a: 6..24
  b: 6..24 except a
  c: 6..24 except a, b
  d: 6..24 except a, b, c
stem: |
  The table shows the results of a survey. What fraction of all the students surveyed are in grade eight and prefer dogs?
spec:
  constraints: cell("Grade seven", "Cats", {a}); cell("Grade seven", "Dogs", {b}); cell("Grade eight", "Cats", {c}); cell("Grade eight", "Dogs", {d})
  ask: P(and("Grade eight", "Dogs"))
key: d/(a + b + c + d)
mistakes:
  d/(c + d): Divides by the students in grade eight only.
  d/(b + d): Divides by the students who prefer dogs only.
  (c + d)/(a + b + c + d): Counts everyone in grade eight.
  b/(a + b + c + d): Reads the row for grade seven.
  c/(a + b + c + d): Reads the column for cats.
  1/(a + b + c + d): Counts the cell as one student.
steps: |
  The table has {a} + {b} + {c} + {d} = {a + b + c + d} students.
  Of them, {d} are in grade eight and prefer dogs, and {d} out of {a + b + c + d} is {key:fraction}.
