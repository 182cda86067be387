topic: area
standards: 7.G.B.4, 7.G.B.6
grade: 7
difficulty: hard
figure: yes
slots:
  stuff: [sheet metal, cardboard, felt]
  s: 10..80 by 2
stem: |
  The largest possible circle is cut from a square of {stuff} that is {s} cm on a side. To the nearest tenth, what area is left over?
spec:
  objects: flat(A, square); flat(B, circle); cutOut(T, A, B)
  constraints: side(A) = {s}; diameter(B) = side(A)
  ask: area(T)
  unit: cm
  decimals: 1
key: s^2 - pi*s^2/4
mistakes:
  pi*s^2/4: Finds the area of the circle, not what is left.
  s^2 - pi*s: Subtracts the circumference of the circle instead of its area.
  key/4: Finds one of the four corners only.
  key/2: Counts two of the four corners.
  4*s - pi*s: Subtracts the circumference from the perimeter.
  s^2 - pi*s^2/8: Subtracts half of the circle.
steps: |
  The largest circle is as wide as the square, so its radius is {s} ÷ 2 = {s/2} cm.
  Take its area from the area of the square: {s}² − π × {s/2}² ≈ {key:1} cm².
