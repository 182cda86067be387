topic: circles
standards: HSG.C.A.2
grade: 10
difficulty: hard
figure: only
slots:
  a: 3..12
  b: a + 1..3*a
  c: 4..14 except a, b
  d: a*b/c
where: whole(d); c <= 3*d; d <= 3*c; b <= 24; c != d; or(whole(b*c/a), whole(a*c/b))
stem: Chords AB and CD of a circle cross at P. What is the length of PD?
spec:
  objects: circle(O); segment(A, B); segment(C, D); hidden(O)
  constraints: |
    on(A, circle(O)); on(B, circle(O)); on(C, circle(O)); on(D, circle(O)); between(P, A, B); between(P, C, D)
    length(A, P) = {a}; length(P, B) = {b}; length(C, P) = {c}
  ask: length(P, D)
key: d
mistakes:
  a + b - c: Takes the two chords to be equal in length.
  b*c/a: Takes the parts of the chords to be in proportion.
  a*c/b: Multiplies a part of one chord by a part of the other.
  a*b: Multiplies the parts of AB, and does not divide.
  c + d: Finds the whole chord CD.
  (a + b)/c: Adds the parts of AB instead of multiplying them.
