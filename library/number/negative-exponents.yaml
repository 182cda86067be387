topic: number
standards: 8.EE.A.1
grade: 8
difficulty: medium
slots:
  b: [2, 3, 4, 5]
  m: 2..9
  k: 2..4
  n: m + k
where: b^k <= 125
stem: Evaluate {= b^m*b^(-n)}.
spec:
  ask: calculate({b}^{m}*{b}^(-{n}))
key: 1/b^k
mistakes:
  b^k: Drops the sign of the exponent.
  -(b^k): Takes a negative exponent to make the value negative.
  -b*k: Multiplies the base by the exponent.
  1/(b*k): Takes the reciprocal, and multiplies the base by the exponent.
  -1/b^k: Takes the reciprocal, and keeps the minus sign too.
  1/(b*b)^k: Multiplies the bases as well as adding the exponents.
  b^(k - 1): Drops the sign of the exponent, and multiplies once too seldom.
  b*k: Drops the sign of the exponent, and multiplies the base by it.
steps: |
  The bases are the same, so add the exponents: {m} + (−{n}) = −{k}.
  A negative exponent means a reciprocal: {= b^(-k)} = 1/{b^k}.
