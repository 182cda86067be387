topic: angles
standards: 8.G.A.5, HSG.CO.C.10
grade: 8
difficulty: medium
figure: only
slots:
  a: 40..75
  b: 38..70 except a
where: 95 <= a + b <= 135; mod(a, 10) + mod(b, 10) >= 10
stem: Side AC of triangle ABC is extended to D. What is the measure of ∠BCD?
spec:
  objects: polygon(A, B, C); segment(C, D)
  constraints: between(C, A, D); angle(B, A, C) = {a}; angle(A, B, C) = {b}
  ask: angle(B, C, D)
  sketch: { A: [0, 0], B: [2, 3], C: [4, 0], D: [6, 0] }
key: a + b
mistakes:
  180 - a - b: Finds the interior angle at C.
  180 - a: Finds the exterior angle at A.
  180 - b: Finds the exterior angle at B.
  360 - a - b: Subtracts the two angles from 360°.
  abs(a - b): Subtracts the two angles instead of adding them.
  2*a: Doubles ∠A, as if the triangle were isosceles.
  2*b: Doubles ∠B, as if the triangle were isosceles.
  a + b - 10: Forgets to carry a ten when adding.
