topic: trigonometry
standards: HSG.SRT.C.6
grade: 10
difficulty: medium
figure: only
slots:
  p, q, r:
    [[3, 4, 5], [4, 3, 5], [5, 12, 13], [12, 5, 13], [8, 15, 17], [15, 8, 17], [20, 21, 29], [21, 20, 29], [28, 45, 53]]
  k: 1..12
  a: k*p
  b: k*q
where: max(a, b) <= 96
stem: In right triangle ABC, what is sin A?
spec:
  objects: polygon(A, B, C)
  constraints: angle(A, C, B) = 90; length(B, C) = {a}; length(A, C) = {b}
  ask: sind(angle(B, A, C))
  sketch: { A: [0, 0], C: [4, 0], B: [4, 3] }
key: p/r
mistakes:
  q/r: Finds the cosine of A.
  p/q: Finds the tangent of A.
  r/p: Divides the hypotenuse by the opposite leg.
  p/(p + q): Takes the hypotenuse to be the sum of the legs.
  q/p: Divides the adjacent leg by the opposite leg.
  abs(q - p)/r: Divides the difference of the legs by the hypotenuse.
steps: |
  By the Pythagorean theorem, the hypotenuse is AB = √({a}² + {b}²) = {k*r}.
  The sine of A is the opposite leg, {a}, over the hypotenuse, {k*r}, which is {key:fraction} in simplest form.
