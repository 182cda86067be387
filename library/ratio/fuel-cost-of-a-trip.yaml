topic: ratio
standards: HSN.Q.A.1
grade: 9
difficulty: hard
slots:
  who: people
  mpg: [20, 24, 25, 28, 30, 32, 35]
  gallons: 6..18
  miles: mpg*gallons
  dimes: 28..46 except 30, 40
  price: dimes/10
stem: |
  {who} drives {miles} miles each way to visit a friend. The car goes {mpg} miles on a gallon of gas, and gas costs ${price} a gallon.
  What does the gas for the round trip cost?
spec:
  constraints: |
    "gallons" = 2*{miles}/{mpg}
    "cost" = "gallons"*{price}
  ask: calculate("cost")
  unit: $
key: 2*gallons*price
mistakes:
  gallons*price: Finds the cost of one way only.
  2*gallons: Finds the gallons, and does not multiply by the price.
  round(2*gallons/price, 2): Divides the gallons by the price.
  2*miles*price: Takes each mile to use a gallon.
  miles*price: Takes each mile to use a gallon, and counts one way only.
  4*gallons*price: Doubles both the distance and the cost.
steps: |
  The round trip is 2 × {miles} = {2*miles} miles.
  It uses {2*miles} ÷ {mpg} = {2*gallons} gallons, which cost {2*gallons} × ${price} = ${key}.
