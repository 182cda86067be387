topic: area
standards: 6.G.A.1
grade: 6
difficulty: medium
figure: only
slots:
  room: [kitchen, living room, classroom, deck]
  a: 14..26
  b: 10..a - 2
  c: 4..10
  d: 3..7 except c
where: c <= a - 6; d <= b - 5
stem: The figure shows the floor of a {room}. All of its corners are right angles. What is its area?
spec:
  objects: flat(A, rectangle); flat(B, rectangle); notched(T, A, B)
  constraints: length(A) = {a}; width(A) = {b}; length(B) = {c}; width(B) = {d}
  ask: area(T)
  unit: ft
key: a*b - c*d
