topic: coordinates
standards: HSG.GPE.B.5
grade: 10
difficulty: hard
slots:
  m, opposite, s, n:
    - [1/2, -1/2, -2, 2]
    - [1/3, -1/3, -3, 3]
    - [1/4, -1/4, -4, 4]
    - [-1/2, 1/2, 2, -2]
    - [-1/3, 1/3, 3, -3]
    - [-1/4, 1/4, 4, -4]
  k: -2..2 except 0
  b: -8..8 except 0
  q: -7..7 except 0
  p: n*k
  c: q - s*p
  parallel: q - k
  mirrored: q + k
  unsigned: q - n*p
  given: = m*x + b
where: c != 0; parallel != b; abs(c) <= 24
stem: Which is an equation of the line through ({p}, {q}) that is perpendicular to the line y = {given}?
spec:
  objects: curve(g, u*x + v)
  constraints: slope(g)*{m} = -1; through(g, {p}, {q})
  ask: equation(g)
unused: b
key: y = {= s*x + c}
mistakes:
  y = {= m*x + parallel}: Finds the parallel line.
  y = {= opposite*x + mirrored}: Changes the sign of the slope, and does not take its reciprocal.
  y = {= n*x + unsigned}: Takes the reciprocal of the slope, and does not change its sign.
  y = {= s*x + b}: Keeps the y-intercept of the given line.
  y = {= s*x + q}: Takes the point's y-coordinate for the y-intercept.
  y = {= n*x + b}: Takes the reciprocal of the slope with the same sign, and keeps the y-intercept of the given line.
steps: |
  The slope of a perpendicular line is the opposite reciprocal of {m}, which is {s}.
  The line passes through ({p}, {q}), so its y-intercept is {q} − {s} × {p} = {c}.
  Its equation is y = {= s*x + c}.
