topic: trigonometry
standards: HSG.SRT.D.11
grade: 11
difficulty: medium
figure: only
slots:
  A: 35..75
  B: 40..85
  a: 7..24
where: abs(A - B) >= 10; 35 <= 180 - A - B <= 85
stem: In triangle ABC, what is the length of AC, to the nearest tenth?
spec:
  objects: polygon(A, B, C)
  constraints: angle(B, A, C) = {A}; angle(A, B, C) = {B}; length(B, C) = {a}
  ask: length(A, C)
  unit: cm
  decimals: 1
key: a*sind(B)/sind(A)
mistakes:
  a*sind(A)/sind(B): Pairs each side with the wrong angle.
  a*B/A: Uses the angles themselves in place of their sines.
  a*sind(B): Does not divide by the sine of A.
  a/sind(A): Does not multiply by the sine of B.
  a*cosd(B)/cosd(A): Uses cosines in place of sines.
  a*sind(A)*sind(B): Multiplies by both sines.
  a/(sind(A)*sind(B)): Divides by both sines.
  a*sind(A + B)/sind(A): Finds AB.
