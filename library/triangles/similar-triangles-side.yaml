topic: triangles
standards: HSG.SRT.A.2
grade: 10
difficulty: easy
figure: only
slots:
  p, q: [[2, 3], [3, 4], [3, 5], [2, 5], [4, 5], [3, 2], [4, 3], [5, 2], [5, 3]]
  m: 2..9
  n: 2..10 except m
  ab: p*m
  bc: p*n
  de: q*m
where: 2*n > m; 2*m > n; distinct(ab, bc, de); whole(bc*p/q)
stem: Triangle ABC is similar to triangle DEF. What is the length of EF?
spec:
  objects: polygon(A, B, C); polygon(D, E, F)
  constraints: similar(polygon(A, B, C), polygon(D, E, F)); length(A, B) = {ab}; length(B, C) = {bc}; length(D, E) = {de}
  ask: length(E, F)
key: q*n
mistakes:
  bc + de - ab: Adds the same amount to each side instead of multiplying by the same factor.
  bc*p/q: Divides by the scale factor instead of multiplying.
  ab*de/bc: Matches the wrong sides.
  bc*q^2/p^2: Uses the square of the scale factor.
  bc*de: Cross-multiplies, and does not divide.
  bc + q*n: Adds BC to the length of EF.
  abs(q*n - bc): Finds the difference between EF and BC.
