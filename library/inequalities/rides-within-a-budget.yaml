topic: inequalities
standards: 7.EE.B.4b
grade: 7
difficulty: hard
slots:
  who: people
  entry: 8..18
  ride: 3..6
  money: 35..75 by 5
where: mod(money - entry, ride) > 0
stem: |
  {who} has ${money} to spend at a fair. Admission costs ${entry}, and each ride costs ${ride}. What is the greatest number of rides that {who} can take?
spec:
  constraints: "{entry} + {ride}*n <= {money}"
  ask: greatestInteger(n)
key: floor((money - entry)/ride)
mistakes:
  key + 1: Rounds up, to a ride that cannot be paid for.
  floor(money/ride): Leaves out the admission.
  floor((money + entry)/ride): Adds the admission to the money instead of taking it off.
  floor(money/(entry + ride)): Pays admission again for every ride.
  floor((money - ride)/entry): Swaps the admission and the price of a ride.
  key - 1: Rounds down, and then takes off another ride.
steps: |
  After admission, ${money} − ${entry} = ${money - entry} is left for rides.
  {key + 1} rides would cost {key + 1} × ${ride} = ${(key + 1)*ride}, which is too much.
  One ride fewer costs ${ride*key}, so the most is {key + 1} − 1 = {key}.
