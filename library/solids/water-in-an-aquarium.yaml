topic: solids
standards: 7.G.B.6, 6.RP.A.3d
grade: 7
difficulty: hard
figure: only
slots:
  a: 50..120 by 10
  b: 30..45 by 5
  h: 30..60 by 10 except a, b
  liters: a*b*h/1000
where: whole(liters); h < a
stem: An aquarium is the rectangular prism shown. How many liters of water does it hold when it is full?
spec:
  objects: cuboid(S)
  constraints: length(S) = {a}; width(S) = {b}; height(S) = {h}
  ask: capacity(S)
  unit: cm
key: liters
mistakes:
  10*liters: Takes a liter to be 100 cubic centimeters.
  100*liters: Takes a liter to be 10 cubic centimeters.
  1000*liters: Does not change cubic centimeters to liters.
  liters/10: Takes a liter to be 10,000 cubic centimeters.
  liters/2: Halves the product, as for a triangular prism.
  liters/3: Divides by 3, as for a pyramid.
steps: |
  The volume is {a} × {b} × {h} = {a*b*h} cubic centimeters.
  A liter is 1,000 cubic centimeters, so the aquarium holds {a*b*h} ÷ 1,000 = {key} liters.
