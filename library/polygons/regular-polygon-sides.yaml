topic: polygons
standards: HSG.CO.C.10, 8.G.A.5
grade: 10
difficulty: medium
slots:
  n: [5, 6, 8, 9, 10, 12, 15, 16, 18, 20, 24, 25, 30, 32, 36, 40, 45, 48, 50, 60, 72, 75, 80, 90, 100, 120]
  angle: 180 - 360/n
stem: Each interior angle of a regular polygon measures {angle}°. How many sides does the polygon have?
spec:
  objects: regularPolygon(P)
  constraints: interiorAngle(P) = {angle}
  ask: sideCount(P)
key: n
mistakes:
  n + 2: Adds 2, as when counting sides from an angle sum.
  n - 2: Counts the triangles that the polygon splits into.
  n/2: Takes the exterior angles to add up to 180°.
  2*n: Takes the exterior angles to add up to 720°.
  180 - angle: Finds the exterior angle, and stops.
