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
stem: |
  The table shows how some students get to school. One of the seniors is chosen at random. What is the probability that this student walks?
spec:
  constraints: cell("Juniors", "Walk", {a}); cell("Juniors", "Ride", {b}); cell("Seniors", "Walk", {c}); cell("Seniors", "Ride", {d})
  ask: P("Walk", "Seniors")
key: c/(c + d)
steps: |
  Only the seniors count, and there are {c} + {d} = {c + d} of them.
  Of these, {c} walk, so the probability is {c} out of {c + d}, or {key:fraction}.
