topic: number
standards: 6.NS.A.1
grade: 6
difficulty: medium
slots:
  who: people
  thing: [ribbon, rope, wire, string]
  d: [3, 4, 5, 8]
  c: 2..d - 1
  k: 2..9
  total: c*k
where: gcd(c, d) = 1; total != d
stem: |
  {who} cuts {total} yards of {thing} into pieces that are each {c}/{d} of a yard long. How many pieces are there?
spec:
  constraints: '"number of pieces" = div({total}, {c}/{d})'
  ask: calculate("number of pieces")
key: k*d
mistakes:
  total*d: Multiplies by {d} and does not divide by {c}.
  total/c: Divides by the numerator of the fraction alone.
  total*c*d: Multiplies by both the numerator and the denominator.
  total*c/d: Multiplies by the length of a piece instead of dividing by it.
  total*c: Multiplies by the numerator and leaves out the denominator.
  total + d: Adds the denominator to the length instead of dividing by the fraction.
  total: Cuts one piece from each yard, and wastes the rest.
steps: |
  Divide the whole length by the length of one piece, which is to multiply by {d}/{c}.
  {total} × {d}/{c} = {key}.
