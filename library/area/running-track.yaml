topic: area
standards: 7.G.B.4
grade: 7
difficulty: medium
figure: yes
slots:
  a: 70..110 by 5
  d: 40..68 by 2
stem: |
  A track is a rectangle {a} m long and {d} m wide, with a semicircle on each of its shorter sides. To the nearest meter, how far is it around the track?
spec:
  objects: flat(A, rectangle); flat(B, semicircle); attached(T, A, B, B)
  constraints: length(A) = {a}; width(A) = {d}; diameter(B) = width(A)
  ask: perimeter(T)
  unit: m
  decimals: 0
key: 2*a + pi*d
steps: |
  The two semicircles make one circle with a diameter of {d} m, and the two straight sides are each {a} m long.
  The distance around is 2 × {a} + π × {d} ≈ {key:0} m.
