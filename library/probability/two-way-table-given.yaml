topic: probability
standards: HSS.CP.A.4, HSS.CP.B.6
grade: 10
difficulty: medium
figure: only
slots:
  a: 8..30
  b: 6..28 except a
  c: 6..28 except a, b
  d: 8..30 except a, b, c
where: c < d
stem: |
  The table shows how some students get to school. One of the seniors is chosen at random. What is the probability that this student walks?
spec:
  constraints: cell("Juniors", "Walk", {a}); cell("Juniors", "Ride", {b}); cell("Seniors", "Walk", {c}); cell("Seniors", "Ride", {d})
  ask: P("Walk", "Seniors")
key: c/(c + d)
mistakes:
  d/(c + d): Finds the probability that the senior rides.
  c/d: Compares the seniors who walk with the seniors who ride.
  c/(a + c): Divides by the students who walk, not by the seniors.
  c/(a + b + c + d): Divides by all the students, not by the seniors.
  a/(a + b): Reads the row for juniors.
steps: |
  Only the seniors count, and there are {c} + {d} = {c + d} of them.
  Of these, {c} walk, so the probability is {c} out of {c + d}, or {key:fraction}.
