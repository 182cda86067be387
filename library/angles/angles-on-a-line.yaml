topic: angles
standards: 7.G.B.5
grade: 7
difficulty: easy
figure: only
slots:
  a: 32..78 except 45, 60
stem: In the figure, points A, O and B lie on a line. What is the measure of ∠AOC?
spec:
  objects: segment(A, B); segment(O, C)
  constraints: between(O, A, B); angle(B, O, C) = {a}
  ask: angle(A, O, C)
  sketch: { A: [-3, 0], O: [0, 0], B: [3, 0], C: [2, 2] }
key: 180 - a
mistakes:
  90 - a: Takes the two angles to be complementary.
  360 - a: Takes the two angles to make a full turn.
  180 + a: Adds the angle to 180° instead of subtracting it.
  90 + a: Adds the angle to a right angle.
  360 - 2*a: Doubles the supplement.
  (180 - a)/2: Halves the supplement, as in an isosceles triangle.
  180 - 2*a: Takes the angle from 180° twice.
  190 - a: Does not regroup when subtracting from 180.
  170 - a: Regroups twice when subtracting from 180.
