topic: trigonometry
standards: HSG.SRT.D.11
grade: 11
difficulty: hard
figure: yes
slots:
  b: 6..16
  c: b + 1..b + 8
  angle: 38..76 except 60
stem: In triangle ABC, AB = {c} m, AC = {b} m and ∠A = {angle}°. Find BC to the nearest tenth of a meter.
spec:
  objects: polygon(A, B, C)
  constraints: length(A, B) = {c}; length(A, C) = {b}; angle(B, A, C) = {angle}
  ask: length(B, C)
  unit: m
  decimals: 1
key: sqrt(b^2 + c^2 - 2*b*c*cosd(angle))
mistakes:
  sqrt(b^2 + c^2): Uses the Pythagorean theorem, though the triangle has no right angle at A.
  sqrt(b^2 + c^2 + 2*b*c*cosd(angle)): Adds the cosine term instead of subtracting it.
  sqrt(b^2 + c^2 - b*c*cosd(angle)): Leaves out the 2 in the cosine term.
  sqrt(b^2 + c^2 - 2*b*c*sind(angle)): Uses the sine in place of the cosine.
  (c - b)*sqrt(cosd(angle)): Subtracts before multiplying by the cosine.
  b*sind(angle): Finds the height from C.
  c - b: Leaves the cosine out of the last term.
