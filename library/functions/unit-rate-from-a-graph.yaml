topic: functions
standards: 8.EE.B.5, 7.RP.A.2b
grade: 8
difficulty: easy
figure: only
slots:
  m: 4..90
  t: 3..7 except m
  v: m*t
where: whole(v/(t + 1)); whole(v/(t - 1))
stem: The graph shows the water in a tank as a pump fills it. How many gallons does the pump add each minute?
spec:
  objects: curve(f, m*x, x >= 0)
  constraints: through(f, {t}, {v})
  ask: slope(f)
  axisTitles: { x: Time (minutes), y: Water (gallons) }
key: m
mistakes:
  v: Reads the water at the marked point, and does not divide by the time.
  v - t: Subtracts the time from the water.
  v + t: Adds the time to the water.
  v*t: Multiplies the water by the time.
  t: Reads the time at the marked point.
  t/v: Divides the time by the water.
  v/(t + 1): Counts the minutes from 0 to {t} as {t + 1} minutes.
  v/(t - 1): Starts counting the minutes at 1, and so counts one too few.
steps: |
  The line passes through the origin, and shows {v} gallons after {t} minutes.
  The rate is {v} ÷ {t} = {key} gallons each minute.
