topic: solids
standards: HSG.MG.A.1
grade: 10
difficulty: medium
figure: only
slots:
  r: 3..10
  l: r + 3..3*r
stem: What is the total surface area of this cone, including its base, in terms of π?
spec:
  objects: cone(S)
  constraints: radius(S) = {r}; slant(S) = {l}
  ask: surfaceArea(S)
  unit: cm
key: pi*r*(r + l)
mistakes:
  pi*r*l: Leaves out the base.
  pi*r^2: Finds the area of the base only.
  pi*r*(l + 2*r): Counts two bases.
  pi*r*(2*l + r): Finds the curved surface as for a cylinder.
  2*pi*r*(l + r): Finds the surface area of a cylinder.
  pi*r*(l + 2): Adds the circumference of the base instead of its area.
