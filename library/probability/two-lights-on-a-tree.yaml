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
  {who} drives through two traffic lights that work independently. The probability that the first is red is {p}, and the probability that the second is red is {q}.
  What is the probability that exactly one of the two lights is red?
spec:
  objects: diagram("tree")
  constraints: P("red at 1st") = {p}; P("red at 2nd") = {q}; independent("red at 1st", "red at 2nd")
  ask: P(or(and("red at 1st", not("red at 2nd")), and(not("red at 1st"), "red at 2nd")))
key: p*(1 - q) + (1 - p)*q
mistakes:
  p*(1 - q): Counts only the case in which the first light alone is red.
  (1 - p)*q: Counts only the case in which the second light alone is red.
  p*q: Finds the probability that both lights are red.
  p + q - p*q: Finds the probability that at least one light is red.
  1 - p*q: Finds the probability that at most one light is red.
  1 - key: Finds the probability that both lights are red or neither is.
  p + q: Adds the two probabilities.
steps: |
  The probability that the first light alone is red is {p} × {1 - q} = {p*(1 - q)}.
  The probability that the second light alone is red is {1 - p} × {q} = {(1 - p)*q}.
  Add the two: {p*(1 - q)} + {(1 - p)*q} = {key}.
