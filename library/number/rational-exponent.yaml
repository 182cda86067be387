topic: number
standards: HSN.RN.A.2
grade: 11
difficulty: medium
slots:
  root, q:
    [
      [2, 3],
      [3, 3],
      [4, 3],
      [5, 3],
      [10, 3],
      [2, 4],
      [3, 4],
      [2, 5],
      [3, 2],
      [4, 2],
      [5, 2],
      [6, 2],
      [7, 2],
      [10, 2],
      [6, 3],
      [3, 5],
      [5, 4],
    ]
  p: 2..5 except q
  base: root^q
where: gcd(p, q) = 1; root^p <= 3125
stem: Evaluate {= base^(p/q)}.
spec:
  ask: calculate({base}^({p}/{q}))
key: root^p
mistakes:
  base*p/q: Multiplies the base by the exponent.
  root: Takes the root, and does not raise it to the power {p}.
  root*p: Takes the root, and multiplies it by {p}.
  base*p: Multiplies by the numerator of the exponent, and takes no root.
  root^(p + 1): Multiplies by the root once too often.
  root^(p - 1): Multiplies by the root once too seldom.
  base^p/q: Raises to the power {p}, and divides by {q} instead of taking the root.
steps: |
  The denominator of the exponent is a root, and the numerator is a power. The root is {root}, since {q:words} factors of {root} make {base}.
  Now multiply {p:words} factors of {root}, which gives {key}.
