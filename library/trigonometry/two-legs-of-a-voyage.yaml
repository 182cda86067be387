topic: trigonometry
standards: HSG.SRT.D.11
grade: 11
difficulty: hard
figure: yes
slots:
  first: 20..70 by 5
  second: first + 45..first + 110 by 5 except first + 90
  a: 8..20
  b: 8..20 except a
  inside: 180 - second + first
stem: |
  A boat sails {a} km from A to B on a bearing of {first:bearing}°, and then {b} km from B to C on a bearing of {second:bearing}°.
  To the nearest tenth of a kilometer, how far is C from A?
spec:
  objects: places(A, B, C)
  constraints: bearing(A, B) = {first}; distance(A, B) = {a}; bearing(B, C) = {second}; distance(B, C) = {b}
  ask: distance(A, C)
  unit: km
  decimals: 1
key: sqrt(a^2 + b^2 - 2*a*b*cosd(inside))
