topic: area
standards: 6.G.A.1, 7.G.B.6
grade: 6
difficulty: medium
figure: only
slots:
  thing: [shed, garage, cabin]
  a: 12..24 by 2
  b: 8..11
  h: 4..7
stem: The end wall of a {thing} is a rectangle with a triangle on it, as shown. What is the area of the wall?
spec:
  objects: flat(A, rectangle); flat(B, triangle); attached(T, A, B)
  constraints: length(A) = {a}; width(A) = {b}; base(B) = length(A); height(B) = {h}
  ask: area(T)
  unit: ft
key: a*b + a*h/2
mistakes:
  a*(b + h): Does not halve for the triangle.
  a*b: Leaves out the triangle.
  a*(b + h)/2: Treats the whole wall as a triangle.
  a*b - a*h/2: Subtracts the triangle instead of adding it.
  a*b*h: Multiplies the three lengths.
  a*b*h/2: Multiplies the three lengths, and halves the product.
steps: |
  The rectangle has an area of {a} × {b} = {a*b} square feet.
  The triangle has the same base, so its area is {a} × {h} ÷ 2 = {a*h/2} square feet.
  Together they make {a*b} + {a*h/2} = {key} square feet.
