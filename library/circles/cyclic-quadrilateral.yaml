topic: circles
standards: HSG.C.A.3
grade: 10
difficulty: medium
figure: only
slots:
  a: 62..118 except 90
  b: 70..112 except 90, a, 180 - a
stem: Quadrilateral ABCD is inscribed in a circle. What is the measure of ∠C?
spec:
  objects: polygon(A, B, C, D); circle(O); hidden(O)
  constraints: inscribed(polygon(A, B, C, D), circle(O)); angle(D, A, B) = {a}; angle(A, B, C) = {b}
  ask: angle(B, C, D)
key: 180 - a
mistakes:
  180 - b: Takes neighboring angles to be supplementary.
  a: Takes opposite angles to be equal.
  360 - a - b: Finds ∠C and ∠D together.
  360 - 2*a: Finds the arc that ∠C intercepts.
  (180 - a)/2: Halves the supplement of ∠A.
  abs(180 - a - b): Takes ∠A, ∠B and ∠C to add up to 180°.
  abs(90 - a): Takes opposite angles to be complementary.
  2*a: Finds the arc that ∠A intercepts.
  b: Takes ∠C to equal its neighbor ∠B.
  180 - a/2: Takes ∠A for the arc that it intercepts, and subtracts half of it from 180°.
