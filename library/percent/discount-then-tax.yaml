topic: percent
standards: 7.RP.A.3
grade: 7
difficulty: hard
slots:
  who: people
  thing, least, most: [[jacket, 60, 180], [bicycle, 200, 600], [armchair, 240, 700], [tent, 80, 320]]
  price: least..most by 20
  off: [10, 15, 20, 25, 30, 40]
  tax: 4..9
  sale: price*(1 - off/100)
stem: |
  A {thing} with a regular price of ${price} is on sale for {off}% off. Sales tax of {tax}% is added to the sale price.
  How much does {who} pay for the {thing}?
spec:
  constraints: |
    "sale price" = changeBy({price}, -{off})
    "total" = changeBy("sale price", {tax})
  ask: calculate("total")
  unit: $
key: sale*(1 + tax/100)
mistakes:
  price*(1 - (off - tax)/100): Combines the two percents, though they are taken of different amounts.
  sale: Finds the sale price, and leaves out the tax.
  sale*(1 - tax/100): Takes the tax off the sale price instead of adding it.
  price*(1 + tax/100): Adds the tax, and leaves out the discount.
  price*off/100*(1 + tax/100): Uses the amount of the discount as the sale price.
  price*(1 + off/100)*(1 + tax/100): Adds the discount instead of taking it off.
steps: |
  After {off}% off, {100 - off}% of the price is left: {1 - off/100} × ${price} = ${sale}.
  The tax is {tax/100} × ${sale} = ${sale*tax/100}.
  So {who} pays ${sale} + ${sale*tax/100} = ${key}.
