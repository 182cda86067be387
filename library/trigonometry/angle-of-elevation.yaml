topic: trigonometry
standards: HSG.SRT.C.8
grade: 10
difficulty: medium
figure: yes
slots:
  thing, least, most: [[tower, 20, 60], [tree, 8, 30], [flagpole, 8, 18], [building, 12, 60], [statue, 6, 15]]
  d: 12..40
  angle: 24..58 except 45
where: least <= d*tand(angle) <= most
stem: |
  From a point on level ground {d} m from the base of a {thing}, the angle of elevation of its top is {angle}°.
  How tall is the {thing}, to the nearest tenth of a meter?
spec:
  objects: polygon(A, B, C); hidden(A, B, C)
  constraints: angle(A, B, C) = 90; length(A, B) = {d}; angle(B, A, C) = {angle}
  ask: length(B, C)
  unit: m
  decimals: 1
  scene: a {thing} on the ground
  sketch: { A: [0, 0], B: [3, 0], C: [3, 2] }
key: d*tand(angle)
mistakes:
  d/tand(angle): Divides by the tangent instead of multiplying by it.
  d*sind(angle): Uses the sine, as if the distance along the ground were the hypotenuse.
  d*cosd(angle): Uses the cosine, as if the distance along the ground were the hypotenuse.
  d/cosd(angle): Finds the distance to the top of the {thing}, not its height.
  d/sind(angle): Divides by the sine, as if the distance along the ground were opposite the angle.
  abs(d*tan(angle)): Has the calculator in radians, not degrees.
  tand(angle): Finds the tangent, and does not multiply it by the distance.
  angle*tand(d): Swaps the angle and the distance.
steps: |
  The height is opposite the {angle}° angle and the distance along the ground is adjacent to it, so use the tangent.
  The height is {d} × tan {angle}° ≈ {key:1} m.
