topic: trigonometry
standards: HSG.SRT.C.8
grade: 10
difficulty: hard
slots:
  place: [lighthouse, cliff, lookout tower]
  h: 25..70
  angle: 8..34 except h
stem: |
  From the top of a {place}, {h} meters above the sea, the angle of depression of a boat is {angle}°.
  To the nearest meter, what is the horizontal distance to the boat?
spec:
  objects: polygon(A, B, C); hidden(A, B, C)
  constraints: angle(A, B, C) = 90; length(B, C) = {h}; angle(B, A, C) = {angle}
  ask: length(A, B)
  unit: m
  decimals: 0
key: h/tand(angle)
mistakes:
  h*tand(angle): Measures the angle of depression from the vertical.
  h/sind(angle): Finds the straight-line distance from the top to the boat.
  h/cosd(angle): Measures the angle from the vertical, and finds the straight-line distance.
  h*sind(angle): Takes the height for the hypotenuse.
  h/tand(angle) + h: Adds the height to the horizontal distance.
  h*angle: Multiplies the height by the angle itself.
  h*cosd(angle): Takes the height for the hypotenuse, and uses the cosine.
steps: |
  The angle of depression equals the angle of elevation from the boat, {angle}°, since they are alternate angles.
  The height is opposite that angle, so the distance is {h} ÷ tan {angle}° ≈ {key:0} meters.
