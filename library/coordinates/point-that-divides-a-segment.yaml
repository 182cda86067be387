topic: coordinates
standards: HSG.GPE.B.6
grade: 10
difficulty: hard
slots:
  p: 1..3
  q: 1..4 except p
  u: 1..3
  v: -3..3 except 0
  a: -8..2
  b: -6..6
  c: a + (p + q)*u
  d: b + (p + q)*v
where: gcd(p, q) = 1
stem: |
  Point P is on the segment from A({a}, {b}) to B({c}, {d}), and AP : PB = {p} : {q}. What are the coordinates of P?
spec:
  objects: segment(A, B); axes()
  constraints: at(A, {a}, {b}); at(B, {c}, {d}); between(P, A, B); length(A, P)/length(P, B) = {p}/{q}
  ask: point(P)
key: ({a + p*u}, {b + p*v})
mistakes:
  ({a + q*u}, {b + q*v}): Measures the first part from B instead of from A.
  ({(a + c)/2}, {(b + d)/2}): Finds the midpoint.
  ({p*u}, {p*v}): Finds the move from A to P, and does not add it to A.
  ({a + p*u}, {b - p*v}): Moves the wrong way vertically.
steps: |
  P is {p} of {p + q} equal parts of the way from A to B.
  Its x-coordinate is {a} + {p}/{p + q} × ({c} − {a}) = {a + p*u}, and its y-coordinate is {b} + {p}/{p + q} × ({d} − {b}) = {b + p*v}.
  So P is ({a + p*u}, {b + p*v}).
