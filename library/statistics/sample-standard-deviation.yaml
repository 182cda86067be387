topic: statistics
standards: HSS.ID.A.2
grade: 11
difficulty: hard
slots:
  data: 5 different of 11..39
  m: mean(data)
where: whole(m)
stem: |
  A random sample of five deliveries took {data} minutes. To the nearest tenth, what is the sample standard deviation of the times?
spec:
  constraints: data({data})
  ask: sd("sample")
  unit: minutes
  decimals: 1
key: sqrt(((nth(1, data) - m)^2 + (nth(2, data) - m)^2 + (nth(3, data) - m)^2 + (nth(4, data) - m)^2 + (nth(5, data) - m)^2)/4)
