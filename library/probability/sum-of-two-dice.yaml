topic: probability
standards: 7.SP.C.8b
grade: 7
difficulty: medium
slots:
  m, n: [[6, 6], [4, 6], [4, 4], [6, 8], [4, 8], [8, 8]]
  s: 4..m + n - 2
stem: |
  A fair die numbered 1 to {m} and a fair die numbered 1 to {n} are rolled. What is the probability that the sum is {s}?
spec:
  constraints: die({m}); die({n})
  ask: P(sumIs({s}))
key: min(s - 1, m, m + n + 1 - s)/(m*n)
