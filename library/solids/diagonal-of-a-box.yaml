topic: solids
standards: 8.G.B.7
grade: 8
difficulty: hard
figure: yes
slots:
  a: 9..20
  b: 5..8
  h: 4..10 except a, b
where: not(whole(sqrt(a^2 + b^2 + h^2)))
stem: |
  A box is {a} inches long, {b} inches wide and {h} inches high. To the nearest tenth of an inch, how long is the longest thin rod that fits inside it?
spec:
  objects: cuboid(S)
  constraints: length(S) = {a}; width(S) = {b}; height(S) = {h}
  ask: diagonal(S)
  unit: in
  decimals: 1
key: sqrt(a^2 + b^2 + h^2)
steps: |
  The rod runs from a bottom corner to the opposite top corner. The square of the diagonal of the base is {a}² + {b}² = {a^2 + b^2}.
  That diagonal and the height are the legs of a right triangle, so the rod is √({a^2 + b^2} + {h}²) ≈ {key:1} inches long.
