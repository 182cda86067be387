topic: coordinates
standards: 8.G.B.8
grade: 8
difficulty: medium
figure: only
slots:
  a: -6..-1
  b: -5..5 except 0
  c: 1..6
  d: -5..6 except 0
where: abs(d - b) >= 2; abs(d - b) != c - a; not(whole(sqrt((c - a)^2 + (d - b)^2)))
stem: What is the length of segment AB, to the nearest tenth of a unit?
spec:
  objects: segment(A, B); axes()
  constraints: at(A, {a}, {b}); at(B, {c}, {d})
  ask: length(A, B)
  decimals: 1
key: sqrt((c - a)^2 + (d - b)^2)
mistakes:
  c - a + abs(d - b): Adds the run and the rise without squaring them.
  (c - a)^2 + (d - b)^2: Does not take the square root.
  sqrt(abs((c - a)^2 - (d - b)^2)): Subtracts the squares instead of adding them.
  sqrt((c + a)^2 + (d + b)^2): Adds the coordinates instead of subtracting them.
  sqrt(c - a + abs(d - b)): Does not square the run and the rise.
  key^2/2: Halves the sum of the squares instead of taking its root.
  sqrt(2*(c - a) + 2*abs(d - b)): Doubles the run and the rise instead of squaring them.
