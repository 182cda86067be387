topic: ratio
standards: 6.RP.A.2, 6.RP.A.3b
grade: 6
difficulty: easy
slots:
  things, thing: [[notebooks, notebook], [tennis balls, ball], [light bulbs, bulb]]
  n: [4, 5, 6, 8, 12]
  cents: 115..395 by 5
  each: cents/100
  total: n*each
where: not(whole(each))
stem: A pack of {n} {things} costs ${total}. What is the cost of one {thing}?
spec:
  constraints: '"cost of one" = {total}/{n}'
  ask: calculate("cost of one")
  unit: $
key: each
mistakes:
  total*n: Multiplies by the number in the pack instead of dividing.
  round(n/total, 2): Divides the number in the pack by its cost.
  total - n: Subtracts the number in the pack from its cost.
  total*10/n: Puts the decimal point one place too far to the right.
  round(each/10, 2): Puts the decimal point one place too far to the left.
  floor(each): Divides the dollars, and drops the remainder.
  total + n: Adds the number in the pack to its cost.
steps: |
  Share the cost equally among the {n} {things}: ${total} ÷ {n} = ${key}.
