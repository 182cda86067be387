topic: solids
standards: HSG.MG.A.2
grade: 10
difficulty: hard
figure: yes
slots:
  metal, density: [[aluminum, 2.7], [copper, 8.9], [steel, 7.8], [brass, 8.5]]
  r: 2..5
  h: 2*r + 2..4*r + 2
stem: |
  A solid {metal} cylinder has a radius of {r} cm and a height of {h} cm. The density of {metal} is {density} grams per cubic centimeter.
  What is the mass of the cylinder, to the nearest gram?
spec:
  objects: cylinder(S)
  constraints: radius(S) = {r}; height(S) = {h}
  ask: amount(volume(S)*{density}, "g")
  unit: cm
  decimals: 0
key: pi*r^2*h*density
steps: |
  The volume is π × {r}² × {h} = {r^2*h}π cubic centimeters.
  Each of them has a mass of {density} grams, so the mass is {r^2*h}π × {density} ≈ {key:0} grams.
