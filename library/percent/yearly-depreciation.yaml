topic: percent
standards: HSF.LE.A.1c, HSF.LE.A.2
grade: 9
difficulty: medium
slots:
  thing: [car, tractor, delivery van]
  price: 18000..48000 by 1000
  rate: 8..18
  years: 3..5
  kept: 1 - rate/100
stem: |
  A new {thing} is worth ${price}. Each year it loses {rate}% of the value that it had at the start of that year.
  To the nearest dollar, what is it worth after {years} years?
spec:
  ask: compound({price}, -{rate}, {years}, 1)
  unit: $
  decimals: 0
key: price*(1 - rate/100)^years
mistakes:
  price*(1 - rate*years/100): Takes {rate}% of the new price off each year.
  price*(1 + rate/100)^years: Makes the value grow instead of fall.
  price*(1 - rate/100): Takes off one year only.
  price*(1 - rate/100)^(years - 1): Counts one year too few.
  price*(1 - rate/100)^(years + 1): Counts one year too many.
  price - key: Finds the value that is lost.
steps: |
  Each year the {thing} keeps {100 - rate}% of its value, so multiply by {1 - rate/100} once for each year.
  The value is ${price} × {= kept^years} ≈ ${key:0}.
