topic: ratio
standards: 6.RP.A.3d
grade: 6
difficulty: medium
slots:
  vehicle: [bus, truck, freight train, van]
  speed: 24..66 by 6 except 60
  minutes: [10, 20, 40, 50, 70, 80, 100]
stem: A {vehicle} travels at a steady {speed} miles per hour. How far does it go in {minutes} minutes?
spec:
  constraints: |
    "time in hours" = convert({minutes}, "min", "h")
    "distance" = {speed}*"time in hours"
  ask: calculate("distance")
  unit: miles
key: speed*minutes/60
mistakes:
  speed*minutes: Multiplies by the minutes without changing them to hours.
  speed*minutes/100: Takes an hour to be 100 minutes.
  speed*60/minutes: Divides by the time instead of multiplying.
  speed/60: Finds the distance for one minute, and stops.
  speed + minutes: Adds the speed and the time.
steps: |
  An hour has 60 minutes, so the time is {minutes/60:fraction} of an hour.
  The {vehicle} goes {speed} × {minutes/60:fraction} = {key} miles.
