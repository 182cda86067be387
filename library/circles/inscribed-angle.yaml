topic: circles
standards: HSG.C.A.2
grade: 10
difficulty: easy
figure: only
slots:
  half: 24..80 by 2 except 60
  central: 2*half
stem: A, B and C lie on a circle with center O, and C is on the major arc AB. What is the measure of ∠ACB?
spec:
  objects: circle(O); segment(O, A); segment(O, B); segment(C, A); segment(C, B)
  constraints: on(A, circle(O)); on(B, circle(O)); on(C, circle(O)); angle(A, O, B) = {central}; sameSide(C, O, line(A, B))
  ask: angle(A, C, B)
  sketch: { O: [0, 0], A: [-2, -2], B: [2, -2], C: [0.3, 2.8] }
key: half
mistakes:
  2*central: Doubles the central angle instead of halving it.
  central: Takes the inscribed angle to equal the central angle.
  180 - central: Takes the two angles to be supplementary.
  90 - half: Finds a base angle of triangle AOB.
  half/2: Halves the central angle twice.
  180 - half: Finds the angle inscribed in the minor arc.
  abs(90 - central): Compares the central angle with a right angle.
