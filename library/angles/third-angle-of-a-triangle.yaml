topic: angles
standards: 8.G.A.5
grade: 8
difficulty: easy
figure: only
slots:
  a: 38..80
  b: 35..75 except a
where: 35 <= 180 - a - b <= 100; a + b != 90
stem: What is the measure of ∠C in triangle ABC?
spec:
  objects: polygon(A, B, C)
  constraints: angle(B, A, C) = {a}; angle(A, B, C) = {b}
  ask: angle(A, C, B)
key: 180 - a - b
mistakes:
  a + b: Adds the two angles, and does not subtract the sum from 180°.
  180 - a: Subtracts only ∠A from 180°.
  180 - b: Subtracts only ∠B from 180°.
  abs(a - b): Subtracts one given angle from the other.
  abs(90 - a - b): Takes the angles of a triangle to add up to 90°.
  170 - a - b: Regroups twice when subtracting from 180.
  90 - a: Takes ∠C to be the complement of ∠A.
