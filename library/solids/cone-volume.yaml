topic: solids
standards: 8.G.C.9
grade: 8
difficulty: easy
figure: only
slots:
  r: 3..11
  h: 6..21 by 3 except r
where: r < h; h <= 3*r
stem: What is the volume of this cone, in terms of π?
spec:
  objects: cone(S)
  constraints: radius(S) = {r}; height(S) = {h}
  ask: volume(S)
  unit: cm
key: pi*r^2*h/3
