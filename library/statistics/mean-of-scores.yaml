topic: statistics
standards: 6.SP.B.5c
grade: 6
difficulty: easy
slots:
  who: people
  data: 5 different of 6..29
where: whole(mean(data))
stem: In five basketball games, {who} scored {data} points. What is the mean of these scores?
spec:
  constraints: data({data})
  ask: mean()
key: mean(data)
