topic: area
standards: 7.G.B.6
grade: 7
difficulty: hard
figure: yes
slots:
  a: 10..24
  b: 6..a - 2
  w: 2..4
stem: |
  A rectangular garden is {a} feet long and {b} feet wide. A path {w} feet wide runs all the way around its outside. What is the area of the path?
spec:
  objects: flat(A, rectangle); border(T, A)
  constraints: length(A) = {a}; width(A) = {b}; width(T) = {w}
  ask: area(T)
  unit: ft
key: (a + 2*w)*(b + 2*w) - a*b
mistakes:
  2*w*(a + b): Leaves out the four corners of the path.
  (a + w)*(b + w) - a*b: Adds the width of the path on one side only.
  (a + 2*w)*(b + 2*w): Includes the garden in the area.
  2*w*(a + b) + 8*w^2: Counts the four corners twice.
  (a + w)*(b + w): Adds the width once, and includes the garden.
  2*(a + b) + 8*w: Finds the outer perimeter of the path.
steps: |
  With the path on both sides, the length is {a} + 2 × {w} = {a + 2*w} feet and the width is {b} + 2 × {w} = {b + 2*w} feet.
  Take the garden away from this larger rectangle: {a + 2*w} × {b + 2*w} − {a} × {b} = {key} square feet.
