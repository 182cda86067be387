topic: functions
standards: HSF.LE.A.4
grade: 11
difficulty: hard
slots:
  start: 200..900 by 100
  times: [3, 5, 6, 7, 10, 12]
  rate: 4..15
  goal: start*times
  growth: 1 + rate/100
stem: |
  A colony of {start} bacteria grows by {rate}% each hour. To the nearest tenth of an hour, how long does it take to reach {goal} bacteria?
spec:
  objects: curve(f, {start}*(1 + {rate}/100)^x)
  ask: solution(f(x) = {goal})
  unit: hours
  decimals: 1
key: ln(times)/ln(growth)
mistakes:
  (times - 1)*100/rate: Takes the growth to be linear.
  times/growth: Divides by the growth factor instead of taking logarithms.
  ln(goal)/ln(growth): Does not divide by the starting number first.
  ln(times/growth): Takes the logarithm of the quotient instead of the quotient of the logarithms.
  ln(goal - start)/ln(growth): Subtracts the starting number instead of dividing by it.
  ln(times)*100/rate: Takes the growth to be continuous.
  log(times)/ln(growth): Divides a common logarithm by a natural one.
  ln(times)/ln(1 + rate/10): Writes {rate}% as {rate/10}.
steps: |
  The colony must grow to {goal} ÷ {start} = {times} times its size, and each hour multiplies it by {growth}.
  Take logarithms: the time is ln({times}) ÷ ln({growth}) ≈ {key:1} hours.
