topic: angles
standards: 8.G.A.5
grade: 8
difficulty: medium
figure: only
slots:
  a: 42..78 except 45, 60
stem: In the figure, AB is parallel to CD. What is the measure of ∠PQD?
spec:
  objects: segment(A, B); segment(C, D); segment(P, Q)
  constraints: parallel(segment(A, B), segment(C, D)); between(P, A, B); between(Q, C, D); sameSide(B, D, line(P, Q)); angle(B, P, Q) = {a}
  ask: angle(P, Q, D)
  sketch: { A: [0, 3], B: [7, 3], C: [0, 0], D: [7, 0], P: [2.5, 3], Q: [4.5, 0] }
key: 180 - a
mistakes:
  90 - a: Takes the same-side interior angles to be complementary.
  a: Takes the same-side interior angles to be equal.
  360 - a: Takes the two angles to add up to 360°.
  180 + a: Adds the angle to 180° instead of subtracting it.
  90 + a: Adds the angle to a right angle.
  180 - 2*a: Takes the angle from 180° twice.
  190 - a: Does not regroup when subtracting from 180.
