topic: solids
standards: HSG.MG.A.1, HSG.GMD.A.3
grade: 10
difficulty: hard
figure: yes
slots:
  r: 6..14
  h: 2*r + 2..4*r
stem: |
  A silo is a cylinder {h} feet tall with a radius of {r} feet, topped by a hemisphere of the same radius. What is its volume, to the nearest cubic foot?
spec:
  objects: cylinder(A); hemisphere(B); joined(T, A, B)
  constraints: radius(A) = {r}; height(A) = {h}; radius(B) = radius(A)
  ask: volume(T)
  unit: ft
  decimals: 0
key: pi*r^2*h + 2*pi*r^3/3
steps: |
  The cylinder holds π × {r}² × {h} ≈ {pi*r^2*h:1} cubic feet.
  The hemisphere holds half as much as a sphere: 2/3 × π × {r}³ ≈ {2*pi*r^3/3:1} cubic feet.
  Together they hold about {key:0} cubic feet.
