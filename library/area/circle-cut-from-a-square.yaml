topic: area
standards: 7.G.B.4, 7.G.B.6
grade: 7
difficulty: hard
figure: yes
slots:
  stuff: [sheet metal, cardboard, felt]
  s: 6..60 by 2
stem: |
  The largest possible circle is cut from a square of {stuff} that is {s} cm on a side. To the nearest tenth, what area is left over?
spec:
  objects: flat(A, square); flat(B, circle); cutOut(T, A, B)
  constraints: side(A) = {s}; diameter(B) = side(A)
  ask: area(T)
  unit: cm
  decimals: 1
key: s^2 - pi*s^2/4
