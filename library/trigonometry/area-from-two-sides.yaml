topic: trigonometry
standards: HSG.SRT.D.9
grade: 11
difficulty: medium
figure: only
slots:
  b: 6..15
  c: b + 1..b + 7
  angle: 35..75 except 45
stem: What is the area of triangle ABC, to the nearest tenth?
spec:
  objects: polygon(A, B, C)
  constraints: length(A, B) = {c}; length(A, C) = {b}; angle(B, A, C) = {angle}
  ask: area(polygon(A, B, C))
  unit: cm
  decimals: 1
key: b*c*sind(angle)/2
mistakes:
  b*c*sind(angle): Does not halve.
  b*c/2: Takes one side for the height.
  b*c*cosd(angle)/2: Uses the cosine in place of the sine.
  b*c*tand(angle)/2: Uses the tangent in place of the sine.
  b*c*sind(angle)/4: Halves both sides.
  (b + c)*sind(angle)/2: Adds the sides instead of multiplying them.
  b*sind(angle): Finds the height, and stops.
