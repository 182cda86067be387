topic: polygons
standards: 8.G.A.5
grade: 8
difficulty: medium
figure: only
slots:
  a: 95..125
  b: 95..125 except a
  c: 92..120 except a, b
  d: 95..125 except a, b, c
  x: 540 - a - b - c - d
where: 85 <= x <= 130; x != 90
stem: What is the value of x in the pentagon shown?
spec:
  objects: anyPolygon(P)
  constraints: interiorAngles(P, {a}, {b}, {c}, {d}, x)
  ask: x
key: 540 - a - b - c - d
