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
  The probability of rain tomorrow is {rain}. If it rains, the probability that a bus is late is {wet}. If it does not rain, that probability is {dry}.
  What is the probability that the bus is late tomorrow?
spec:
  objects: diagram("tree")
  constraints: P("rainy") = {rain}; P("late", "rainy") = {wet}; P("late", not("rainy")) = {dry}
  ask: P("late")
key: rain*wet + (1 - rain)*dry
mistakes:
  rain*wet: Counts only the case in which it rains.
  (1 - rain)*dry: Counts only the case in which it does not rain.
  wet + dry: Adds the two probabilities of being late, without weighting them by the weather.
  (wet + dry)/2: Takes rain and no rain to be equally likely.
  rain*wet + dry: Does not multiply {dry} by the probability of no rain.
  rain*(wet + dry): Uses the probability of rain on both branches.
  1 - key: Finds the probability that the bus is on time.
steps: |
  The probability that it rains and the bus is late is {rain} × {wet} = {rain*wet}.
  The probability that it does not rain and the bus is late is {1 - rain} × {dry} = {(1 - rain)*dry}.
  Add the two: {rain*wet} + {(1 - rain)*dry} = {key}.
