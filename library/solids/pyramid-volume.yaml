topic: solids
standards: HSG.GMD.A.3
grade: 10
difficulty: easy
figure: only
slots:
  s: 4..15
  h: 6..18 by 3 except s
where: h <= 2*s; s <= 2*h
stem: What is the volume of this square pyramid?
spec:
  objects: pyramid(S, square)
  constraints: side(S) = {s}; height(S) = {h}
  ask: volume(S)
  unit: ft
key: s^2*h/3
