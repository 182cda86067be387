topic: angles
standards: HSG.CO.C.10
grade: 10
difficulty: easy
figure: yes
slots:
  apex: 28..110 by 2 except 60, 90
stem: In triangle ABC, AB = AC and ∠A = {apex}°. What is the measure of ∠B?
spec:
  objects: polygon(A, B, C)
  constraints: length(A, B) = length(A, C); angle(B, A, C) = {apex}
  ask: angle(A, B, C)
  sketch: { A: [2, 3], B: [0, 0], C: [4, 0] }
key: (180 - apex)/2
mistakes:
  180 - apex: Finds the two base angles together, and does not halve.
  180 - 2*apex: Takes ∠A to be one of the equal angles.
  apex/2: Halves ∠A.
  (360 - apex)/2: Takes the angles of a triangle to add up to 360°.
  abs(90 - apex): Takes ∠A and ∠B to be complementary.
  abs(90 - apex)/2: Takes the angles of a triangle to add up to 90°.
  90 + apex/2: Adds ∠A to 180° before halving.
