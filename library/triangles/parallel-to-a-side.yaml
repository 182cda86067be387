topic: triangles
standards: HSG.SRT.B.4, HSG.SRT.B.5
grade: 10
difficulty: medium
figure: only
slots:
  p: 2..5
  q: 2..5 except p
  m: 2..4
  n: m + 1..2*m - 1
  ad: p*m
  db: q*m
  ae: p*n
where: gcd(p, q) = 1; distinct(ad, db, ae)
stem: In triangle ABC, DE is parallel to BC. What is the length of EC?
spec:
  objects: polygon(A, B, C); segment(D, E)
  constraints: between(D, A, B); between(E, A, C); parallel(segment(D, E), segment(B, C)); length(A, D) = {ad}; length(D, B) = {db}; length(A, E) = {ae}
  ask: length(E, C)
  sketch: { A: [2, 4], B: [0, 0], C: [6, 0] }
key: q*n
mistakes:
  ae + db - ad: Keeps the difference between the parts, not their ratio.
  (p + q)*n: Finds all of AC.
  ae*ad/db: Sets up the proportion upside down.
  ad*db/ae: Multiplies the two parts of AB, and divides by AE.
  ae*db/(ad + db): Takes AE for the whole side AC.
  ae*db: Cross-multiplies, and does not divide.
  ae + db: Adds AE and DB.
