topic: triangles
standards: 8.G.B.7
grade: 8
difficulty: medium
figure: yes
slots:
  who: people
  ladder: 12..32
  foot: 3..10
where: 3*foot <= ladder <= 5*foot
stem: |
  {who} leans a {ladder}-foot ladder against a wall. The foot of the ladder is on level ground, {foot} feet from the wall.
  How far up the wall does the ladder reach? Round to the nearest tenth of a foot.
spec:
  objects: polygon(A, B, C); hidden(A, B, C)
  constraints: angle(A, B, C) = 90; length(A, C) = {ladder}; length(A, B) = {foot}
  ask: length(B, C)
  unit: ft
  decimals: 1
  scene: a ladder on a wall
  sketch: { A: [0, 0], B: [1, 0], C: [1, 3] }
key: sqrt(ladder^2 - foot^2)
mistakes:
  sqrt(ladder^2 + foot^2): Adds the squares, as if the wall were the hypotenuse.
  ladder - foot: Subtracts the lengths without squaring them.
  ladder + foot: Adds the two lengths.
  sqrt(2*ladder - 2*foot): Doubles the lengths instead of squaring them.
  sqrt(ladder - foot): Takes the root of the difference, without squaring the lengths.
steps: |
  The wall, the ground and the ladder make a right triangle, and the ladder is its hypotenuse.
  By the Pythagorean theorem, the square of the height is {ladder}² − {foot}² = {ladder^2 - foot^2}.
  So the height is √{ladder^2 - foot^2} ≈ {key:1} feet.
