topic: percent
standards: 7.RP.A.3, 7.EE.A.2
grade: 7
difficulty: hard
slots:
  thing: [coat, desk lamp, skateboard, suitcase]
  price: 40..180 by 10
  off: [10, 20, 30, 40]
  sale: price*(100 - off)/100
where: price != 100
stem: After a {off}% discount, a {thing} costs ${sale}. What was its price before the discount?
spec:
  ask: beforeChange({sale}, -{off})
  unit: $
key: price
mistakes:
  sale*(100 + off)/100: Adds {off}% of the sale price, though the discount was taken from the original price.
  sale*(100 - off)/100: Takes the discount off again.
  sale + off: Adds {off} dollars instead of undoing {off} percent.
  sale*100/off: Takes the sale price to be {off}% of the original price.
  price + sale: Adds the sale price to the original price.
  price - sale: Finds the amount of the discount.
  price*(100 + off)/100: Undoes the discount, and then adds {off}% too.
