topic: probability
standards: HSS.CP.B.7, HSS.ID.B.5
grade: 10
difficulty: hard
figure: only
slots:
  a: 5..16
  b: 8..24 except a
  c: 8..24 except a, b
  d: a + 4..40 except b, c
  n: a + b + c + d
stem: |
  The table shows the tickets that a theater sold one day. One ticket is chosen at random.
  What is the probability that it is a child's ticket or a matinee ticket, or both?
spec:
  constraints: cell("Child", "Matinee", {a}); cell("Child", "Evening", {b}); cell("Adult", "Matinee", {c}); cell("Adult", "Evening", {d})
  ask: P(or("Child", "Matinee"))
key: (a + b + c)/n
mistakes:
  (2*a + b + c)/n: Counts the children's matinee tickets twice.
  (b + c)/n: Leaves out the children's matinee tickets.
  a/n: Counts only the tickets that are both.
  (n - a)/n: Counts every ticket except those that are both.
  (a + b + c)/(n - a): Leaves the children's matinee tickets out of the total.
  (2*a + b + c)/(n + a): Counts the children's matinee tickets twice, in the total too.
steps: |
  The theater sold {a} + {b} + {c} + {d} = {n} tickets.
  Counting the children's matinee tickets once, {a} + {b} + {c} = {a + b + c} are for a child or a matinee.
  So the probability is {a + b + c} out of {n}, or {key:fraction}.
