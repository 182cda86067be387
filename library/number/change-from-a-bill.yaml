topic: number
standards: 6.NS.B.3
grade: 6
difficulty: medium
slots:
  who: people
  thing: [apples, grapes, tomatoes, peaches]
  tenths: 15..45 except 20, 30, 40
  pounds: tenths/10
  dimes: 12..39 except 20, 30
  price: dimes/10
  cost: pounds*price
where: pounds != price
stem: |
  {who} buys {pounds} pounds of {thing} at ${price} a pound, and pays with a $20 bill. How much change does {who} get?
spec:
  constraints: |
    "cost" = {pounds}*{price}
    "change" = 20 - "cost"
  ask: calculate("change")
  unit: $
key: 20 - cost
mistakes:
  cost: Finds the cost, and does not take it from $20.
  20 - price: Pays for one pound only.
  20 - pounds - price: Adds the weight and the price instead of multiplying them.
  20 - floor(pounds)*price: Leaves out the part of a pound.
  20 - ceil(pounds)*price: Rounds the weight up to a whole number of pounds.
  20 - pounds*ceil(price): Rounds the price up to a whole number of dollars.
  21 - cost: Does not regroup a dollar when subtracting the cents.
steps: |
  The {thing} cost {pounds} × ${price} = ${cost}.
  The change is $20 − ${cost} = ${key}.
