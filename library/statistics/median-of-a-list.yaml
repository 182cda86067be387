topic: statistics
standards: 6.SP.B.5c
grade: 6
difficulty: medium
slots:
  who, they: people
  doing: [reading, practicing the piano, walking the dog]
  n: [6, 8]
  data: n different of 12..58
where: whole(median(data))
stem: |
  On each of {n:words} days, {who} recorded how many minutes {they} spent {doing}: {data}. What is the median of these values?
unused: n
spec:
  constraints: data({data})
  ask: median()
key: median(data)
mistakes:
  ranked(n/2, data): Takes the lower of the two middle values.
  ranked(n/2 + 1, data): Takes the higher of the two middle values.
  (nth(n/2, data) + nth(n/2 + 1, data))/2: Takes the middle of the list without putting it in order.
