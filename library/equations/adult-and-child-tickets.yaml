topic: equations
standards: 8.EE.C.8c, HSA.CED.A.3
grade: 9
difficulty: hard
slots:
  show: [school play, concert, museum tour]
  child: 4..8
  gap: 2..6
  adult: child + gap
  adults: 30..140 by 2
  children: 25..120 except adults
  n: adults + children
  money: adult*adults + child*children
stem: |
  Tickets to a {show} cost ${adult} for adults and ${child} for children. In all, {n} tickets were sold for ${money}.
  How many adult tickets were sold?
spec:
  constraints: a + c = {n}; {adult}*a + {child}*c = {money}
  ask: value(a)
key: adults
mistakes:
  children: Finds the number of children's tickets.
  gap*adults: Finds the extra money from adults, and does not divide by ${gap}.
  adult*adults: Finds the money from adult tickets.
  round(money/adult, 0): Takes all of the money to come from adults.
  round(money/(adult + child), 0): Takes the two kinds of ticket to sell equally.
  round(gap*adults/adult, 0): Divides the extra money by the adult price, not by the difference in the prices.
  round(gap*adults/(adult + child), 0): Divides the extra money by the sum of the prices, not by their difference.
steps: |
  If all {n} tickets were for children, they would bring in {n} × ${child} = ${n*child}.
  That leaves ${money} − ${n*child} = ${gap*adults}, and each adult ticket adds ${adult} − ${child} = ${gap}.
  So there are {gap*adults} ÷ {gap} = {key} adult tickets.
