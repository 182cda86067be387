topic: probability
standards: HSS.CP.A.2
grade: 10
difficulty: hard
slots:
  who: people
  percent: 31..69 except 50
  p: percent/100
  n: 2..3
stem: |
  {who} makes a free throw with probability {p}, independently of other throws. What is the probability of making at least one of {n:words} free throws?
  Round to the nearest thousandth.
spec:
  constraints: repeat(chances("make", {p}), {n})
  ask: P(howMany("make", value >= 1))
  decimals: 3
key: 1 - (1 - p)^n
mistakes:
  1 - p^n: Finds the probability of missing at least one throw.
  1 - (1 - p)^(n + 1): Counts one throw too many.
  n*p*(1 - p)^(n - 1): Finds the probability of making exactly one throw.
  1 - p*(1 - p)^(n - 1): Takes away the probability of making the first throw only.
steps: |
  The probability of missing one throw is 1 − {p} = {1 - p}, so that of missing all {n:words} is {(1 - p)^n}.
  Any other result has at least one basket: 1 − {(1 - p)^n} ≈ {key:3}.
