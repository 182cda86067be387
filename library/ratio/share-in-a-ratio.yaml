topic: ratio
standards: 6.RP.A.3
grade: 6
difficulty: medium
slots:
  who: people
  other: people
  p: 2..5
  q: 3..9 except p
  part: 6..30
  total: part*(p + q)
where: gcd(p, q) = 1
stem: |
  {who} and {other} earn ${total} for painting a fence, and share it in the ratio {p} : {q}, in that order. How much does {other} get?
spec:
  ask: share({total}, 2, {p}, {q})
  unit: $
key: part*q
mistakes:
  part*p: Finds the share of {who}.
  part: Finds one part, and stops.
  part*abs(q - p): Finds the difference between the shares.
  total - part: Takes only one part away for {who}.
  total*q: Multiplies the total by {q} without dividing it into parts.
  total/2: Shares the money equally.
  total - p: Takes {p} dollars away for {who}, not {p} parts.
steps: |
  The money is split into {p} + {q} = {p + q} equal parts, each of ${total} ÷ {p + q} = ${part}.
  {other} gets {q} parts: {q} × ${part} = ${key}.
