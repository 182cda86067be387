topic: trigonometry
standards: HSG.SRT.C.8
grade: 10
difficulty: medium
figure: yes
slots:
  long: 10..24
  high: 5..12
where: 0.4 <= high/long <= 0.65; 2*high != long
stem: |
  A straight slide is {long} feet long, and its top is {high} feet above level ground. To the nearest degree, what angle does the slide make with the ground?
spec:
  objects: polygon(A, B, C); hidden(A, B, C)
  constraints: angle(A, B, C) = 90; length(A, C) = {long}; length(B, C) = {high}
  ask: angle(B, A, C)
  unit: ft
  decimals: 0
  sketch: { A: [0, 0], B: [4, 0], C: [4, 2] }
key: atand(high/sqrt(long^2 - high^2))
mistakes:
  90 - key: Uses the cosine, which gives the angle at the top.
  atand(high/long): Uses the tangent, as if the slide lay along the ground.
  atand(long/high): Uses the tangent, with the ratio upside down.
  180 - key: Gives the obtuse angle on the other side of the slide.
  key*pi/180: Has the calculator in radians, not degrees.
  long - high: Subtracts the two lengths.
steps: |
  The height is opposite the angle, and the slide is the hypotenuse, so the sine of the angle is {high} ÷ {long} ≈ {high/long:3}.
  The inverse sine gives an angle of about {key:0}°.
