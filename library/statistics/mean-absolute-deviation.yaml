topic: statistics
standards: 6.SP.B.5c
grade: 6
difficulty: hard
slots:
  data: 5 different of 3..24
  m: mean(data)
where: whole(m)
stem: Five seedlings are {data} centimeters tall. What is the mean absolute deviation of their heights?
spec:
  constraints: data({data})
  ask: mad()
  unit: cm
key: (abs(nth(1, data) - m) + abs(nth(2, data) - m) + abs(nth(3, data) - m) + abs(nth(4, data) - m) + abs(nth(5, data) - m))/5
