topic: sequences
standards: HSA.SSE.B.4
grade: 11
difficulty: hard
slots:
  first: 3..15
  word, r: [[twice, 2], [three times, 3]]
  days: 5..9
where: r^days <= 2200
stem: |
  A video is shared {first} times on its first day. On each later day it is shared {word} as often as on the day before.
  How many times is it shared in all during its first {days} days?
known: r
spec:
  ask: sumOfTerms(geometric({first}, {r}), {days})
key: first*(r^days - 1)/(r - 1)
mistakes:
  first*r^(days - 1): Counts the last day only.
  first*(r^(days - 1) - 1)/(r - 1): Counts one day too few.
  first*(r^(days + 1) - 1)/(r - 1): Counts one day too many.
  first*r^days: Finds the shares on the day after the last.
  first*r*days: Multiplies by the number of days instead of raising to a power.
  first*r*(r^days - 1)/(r - 1): Starts from the second day's shares.
