topic: probability
standards: 7.SP.C.7a
grade: 7
difficulty: easy
slots:
  a: 2..9
  b: 2..9 except a
  c: 2..9 except a, b
stem: |
  A bag holds {a} red, {b} blue and {c} green marbles. One is picked at random. What is the probability that it is not blue?
spec:
  objects: called("marbles")
  constraints: bag("red", {a}, "blue", {b}, "green", {c})
  ask: P(not("blue"))
key: (a + c)/(a + b + c)
mistakes:
  (a + b)/(a + b + c): Finds the probability that it is not green.
  (b + c)/(a + b + c): Finds the probability that it is not red.
  1 - 1/(a + b + c): Takes away one blue marble only.
