topic: equations
standards: 7.EE.B.4a
grade: 7
difficulty: medium
slots:
  who, they, their: people
  worker, job: [[plumber, repair], [electrician, rewiring job], [mechanic, repair], [carpenter, repair]]
  fee: 30..90 by 5
  rate: 20..80 by 5 except fee
  hours: 3..9
  bill: fee + rate*hours
where: whole(2*bill/rate)
stem: |
  A {worker} charges a call-out fee of ${fee} plus ${rate} for each hour of work. {who} pays ${bill} for a {job}.
  How many hours did the {job} take?
spec:
  constraints: |
    {fee} + {rate}*h = {bill}
  ask: value(h)
  unit: hours
key: hours
mistakes:
  bill/rate: Divides the whole bill by the hourly rate, and forgets the call-out fee.
  (bill + fee)/rate: Adds the call-out fee to the bill instead of taking it off.
  (bill - rate)/fee: Swaps the call-out fee and the hourly rate.
  bill/(fee + rate): Charges the call-out fee for every hour.
  bill - fee: Finds the charge for the work, and does not divide it by the hourly rate.
  (bill - fee)/(fee + rate): Takes off the call-out fee, and also counts it in the cost of each hour.
  hours - 1: Takes the charge for one hour off the bill along with the call-out fee.
steps: |
  Take the call-out fee off the bill to find the charge for the work: ${bill} − ${fee} = ${bill - fee}.
  Divide by the hourly rate: {bill - fee} ÷ {rate} = {key}.
