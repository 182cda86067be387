topic: probability
standards: HSS.CP.B.8
grade: 11
difficulty: hard
figure: yes
slots:
  rain: [0.2, 0.3, 0.4, 0.6]
  wet: [0.3, 0.4, 0.5, 0.6, 0.7]
  dry: [0.05, 0.1, 0.15, 0.2]
where: rain != wet; rain != dry
stem: |
  The probability of rain tomorrow is {rain}. If it rains, the probability that a bus is late is {wet}. If it does not, that probability is {dry}.
  What is the probability that the bus is late tomorrow?
spec:
  objects: diagram("tree")
  constraints: P("rain") = {rain}; P("late", "rain") = {wet}; P("late", not("rain")) = {dry}
  ask: P("late")
key: rain*wet + (1 - rain)*dry
