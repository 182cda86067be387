topic: statistics
standards: 6.SP.B.5a
grade: 6
difficulty: easy
figure: only
slots:
  subject, A, B, C, D, first, second:
    - [sport, Soccer, Tennis, Hockey, Baseball, soccer, tennis]
    - [fruit, Apple, Mango, Banana, Grape, apple, mango]
    - [season, Spring, Summer, Fall, Winter, spring, summer]
  a: 9..18
  b: 2..a - 4
  c: 3..16
  d: 3..16
where: distinct(a, b, c, d)
unused: first, second
stem: |
  Each student in a club chose one favorite {subject}. The bar graph shows the results.
  How many more students chose {first} than {second}?
spec:
  objects: chart("bar", "the favorite {subject} of each student")
  constraints: frequency("{A}", {a}); frequency("{B}", {b}); frequency("{C}", {c}); frequency("{D}", {d})
  ask: countOf("{A}") - countOf("{B}")
  axisTitles: { x: "Favorite {subject}", y: Number of students }
key: a - b
mistakes:
  a + b: Adds the two bars instead of comparing them.
  abs(a - c): Compares {A} with {C}, not with {B}.
  abs(a - d): Compares {A} with {D}, not with {B}.
  a - b - 1: Counts only the gridlines between the tops of the two bars.
  a - b + 1: Counts the gridlines at both ends, instead of the spaces between them.
