topic: probability
standards: HSS.CP.A.1, HSS.CP.B.7
grade: 10
difficulty: medium
figure: only
slots:
  a: 6..18
  both: 2..8
  b: 5..16 except a, both
  none: both + 2..14
stem: |
  The Venn diagram shows how many students in one grade are in the band and in the choir. A student is chosen at random.
  What is the probability that the student is in the band or the choir, or both?
spec:
  objects: diagram("venn")
  constraints: |
    members(and("Band", not("Choir"))) = {a}
    members(and("Band", "Choir")) = {both}
    members(and("Choir", not("Band"))) = {b}
    members(not(or("Band", "Choir"))) = {none}
  ask: P(or("Band", "Choir"))
key: (a + b + both)/(a + b + both + none)
mistakes:
  (a + b)/(a + b + both + none): Leaves out the students who are in both.
  (a + b + 2*both)/(a + b + both + none): Counts the students who are in both twice.
  (a + b + none)/(a + b + both + none): Counts everyone except the students who are in both.
  (a + b + both)/(a + b + none): Leaves the students who are in both out of the total.
  (a + b + 2*both)/(a + b + 2*both + none): Counts the students who are in both twice, in the total too.
  (a + both)/(a + b + both + none): Counts the band only.
steps: |
  The circles hold {a} + {both} + {b} = {a + b + both} students, with those in both counted once.
  With the {none} outside them there are {a + b + both + none} students, so the probability is {a + b + both} out of {a + b + both + none}, or {key:fraction}.
