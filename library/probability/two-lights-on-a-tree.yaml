topic: probability
standards: HSS.CP.A.2, HSS.CP.B.8
grade: 10
difficulty: hard
figure: yes
slots:
  who: people
  p: 0.1..0.8 by 0.1
  q: 0.15..0.85 by 0.1
where: p != 0.5; p + q < 1
stem: |
  {who} drives through two traffic lights that work independently. The probability of having to stop is {p} at the first light and {q} at the second.
  What is the probability of having to stop at exactly one of them?
spec:
  objects: diagram("tree")
  constraints: P("red at 1st") = {p}; P("red at 2nd") = {q}; independent("red at 1st", "red at 2nd")
  ask: P(or(and("red at 1st", not("red at 2nd")), and(not("red at 1st"), "red at 2nd")))
key: p*(1 - q) + (1 - p)*q
mistakes:
  p*(1 - q): Counts only stopping at the first light and not at the second.
  (1 - p)*q: Counts only stopping at the second light and not at the first.
  p*q: Finds the probability of stopping at both lights.
  p + q - p*q: Finds the probability of stopping at one light or more.
  1 - p*q: Finds the probability of stopping at one light or none.
  1 - key: Finds the probability of stopping at both lights or neither.
  p + q: Adds the two probabilities.
steps: |
  Stopping at the first light only has probability {p} × {1 - q} = {p*(1 - q)}.
  Stopping at the second light only has probability {1 - p} × {q} = {(1 - p)*q}.
  Add the two: {p*(1 - q)} + {(1 - p)*q} = {key}.
