topic: trigonometry
standards: HSG.SRT.C.8
grade: 10
difficulty: easy
figure: only
slots:
  c: 8..30
  angle: 25..62 except 45, 30, 60, c
stem: What is the length of AC in right triangle ABC, to the nearest tenth?
spec:
  objects: polygon(A, B, C)
  constraints: angle(A, C, B) = 90; length(A, B) = {c}; angle(B, A, C) = {angle}
  ask: length(A, C)
  unit: cm
  decimals: 1
  sketch: { A: [0, 0], C: [4, 0], B: [4, 3] }
key: c*cosd(angle)
mistakes:
  c*sind(angle): Uses the sine, which gives the opposite leg.
  c/cosd(angle): Divides by the cosine instead of multiplying by it.
  c*tand(angle): Uses the tangent, as if AB were a leg.
  c/sind(angle): Divides by the sine.
  c/tand(angle): Divides by the tangent.
  cosd(angle): Finds the cosine, and does not multiply it by the hypotenuse.
  abs(c*cos(angle)): Has the calculator in radians, not degrees.
  c/2: Halves the hypotenuse, which works only beside a 60° angle.
