topic: area
standards: 7.G.B.4
grade: 7
difficulty: hard
figure: yes
slots:
  r: 4..15
  w: 2..6 except r
where: w < r
stem: |
  A circular fountain has a radius of {r} feet. A walkway {w} feet wide surrounds it. What is the area of the walkway, in terms of π?
spec:
  objects: flat(A, circle); border(T, A)
  constraints: radius(A) = {r}; width(T) = {w}
  ask: area(T)
  unit: ft
key: pi*((r + w)^2 - r^2)
mistakes:
  pi*(r + w)^2: Includes the fountain in the area.
  pi*w^2: Takes the walkway to be a circle whose radius is its width.
  2*pi*r*w: Multiplies the fountain's circumference by the width.
  2*pi*(r + w)*w: Multiplies the outer circumference by the width.
  pi*((r + 2*w)^2 - r^2): Adds the width to the radius twice.
  2*pi*(r + w): Finds the outer circumference.
steps: |
  The outer edge of the walkway is a circle with a radius of {r} + {w} = {r + w} feet.
  Take the fountain away from that circle: π × {r + w}² − π × {r}² = {(r + w)^2 - r^2}π square feet.
