topic: probability
standards: HSS.CP.B.8
grade: 11
difficulty: medium
slots:
  who: people
  things, holder: [[marbles, bag], [pens, box], [socks, drawer]]
  one, other: [[red, blue], [green, yellow], [black, white]]
  a: 3..9
  b: 2..9 except a
  n: a + b
stem: |
  A {holder} holds {a} {one} {things} and {b} {other} {things}. {who} takes two of them at random, without replacement.
  What is the probability that both are {one}?
spec:
  objects: called("{things}")
  constraints: withoutReplacing(bag("{one}", {a}, "{other}", {b}), 2)
  ask: P(every("{one}"))
key: a/n*(a - 1)/(n - 1)
