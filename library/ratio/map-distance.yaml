topic: ratio
standards: 7.G.A.1
grade: 7
difficulty: medium
slots:
  cm: [2, 4, 5]
  each: [3, 6, 8, 12, 15]
  apart: 6..19
  km: cm*each
where: mod(apart, cm) > 0; apart != km
stem: |
  On a map, {cm} centimeters stand for {km} kilometers. Two towns are {apart} centimeters apart on the map. How far apart are they really?
spec:
  ask: inProportion({cm}, {km}, {apart})
  unit: km
key: each*apart
mistakes:
  km*apart: Takes each centimeter to stand for {km} kilometers.
  km + apart - cm: Adds one kilometer for each extra centimeter.
  each: Finds the distance for one centimeter, and stops.
  each*(apart - cm): Scales only the extra centimeters.
  km*apart*cm: Multiplies by {cm} instead of dividing by it.
  each*apart + km: Adds the distance in the scale to the real distance.
steps: |
  One centimeter stands for {km} ÷ {cm} = {each} kilometers.
  So {apart} centimeters stand for {apart} × {each} = {key} kilometers.
