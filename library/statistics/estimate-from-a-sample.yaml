topic: statistics
standards: 7.SP.A.2
grade: 7
difficulty: medium
slots:
  things, fault: [[light bulbs, do not work], [phone cases, are scratched], [tiles, are chipped]]
  n: [40, 50, 80, 120, 150]
  k: 3..9
  times: 12..60 by 4
  total: n*times
stem: |
  In a random sample of {n} {things} from a shipment of {total}, {k} {fault}. Based on the sample, about how many {things} in the shipment {fault}?
spec:
  ask: inProportion({n}, {k}, {total})
key: k*times
mistakes:
  times: Finds how many samples fit in the shipment, and stops.
  total - k*times: Estimates the number that are sound.
  k*(times - 1): Leaves out the sample itself.
  k*(times + 1): Counts the sample twice.
  k*total: Multiplies by the size of the shipment, and does not divide by the size of the sample.
  k*total/100: Takes {k} out of {n} to be {k}%.
steps: |
  The shipment is {total} ÷ {n} = {times} times as large as the sample.
  So expect about {times} × {k} = {key} {things} that {fault}.
