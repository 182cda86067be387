topic: area
standards: HSG.MG.A.1, 7.G.B.4
grade: 10
difficulty: medium
figure: only
slots:
  a: 40..72 by 2
  b: 24..36 by 2
stem: A tabletop is a rectangle with a semicircle on one end, as shown. To the nearest square inch, what is its area?
spec:
  objects: flat(A, rectangle); flat(B, semicircle); attached(T, A, B)
  constraints: length(A) = {a}; width(A) = {b}; diameter(B) = width(A)
  ask: area(T)
  unit: in
  decimals: 0
key: a*b + pi*b^2/8
mistakes:
  a*b + pi*b^2/4: Adds a whole circle.
  a*b + pi*b^2/2: Uses the diameter as the radius.
  a*b + pi*b^2: Adds a whole circle, and uses the diameter as its radius.
  a*b: Leaves out the semicircle.
  a*b + pi*b/2: Adds the length of the arc instead of the area of the semicircle.
  a*b - pi*b^2/8: Subtracts the semicircle instead of adding it.
steps: |
  The rectangle has an area of {a} × {b} = {a*b} square inches.
  The semicircle has a radius of {b} ÷ 2 = {b/2} inches, so the total is {a*b} + π × {b/2}² ÷ 2 ≈ {key:0} square inches.
