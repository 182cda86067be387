topic: coordinates
standards: HSG.GPE.B.5
grade: 10
difficulty: hard
slots:
  m: -5..5 except 0, 1, -1
  k: -3..3 except 0
  b: -8..8 except 0
  q: -7..7 except 0
  p: m*k
  c: q + k
  s: -1/m
  given: = m*x + b
where: c != 0; m*p + b != q
stem: Which is an equation of the line through ({p}, {q}) that is perpendicular to the line y = {given}?
spec:
  objects: curve(f, {given}); curve(g, u*x + v)
  constraints: slope(g)*slope(f) = -1; through(g, {p}, {q})
  ask: equation(g)
key: y = {= s*x + c}
mistakes:
  y = {= m*x + q - m*p}: Finds the parallel line.
  y = {= -s*x + q - k}: Takes the reciprocal of the slope, and does not change its sign.
  y = {= s*x + b}: Keeps the y-intercept of the given line.
  y = {= s*x + q}: Takes the point's y-coordinate for the y-intercept.
steps: |
  Perpendicular slopes multiply to −1, so the new slope is −1 ÷ {m} = {s:fraction}.
  The line passes through ({p}, {q}), so its y-intercept is {q} − ({s:fraction}) × {p} = {c}.
  Its equation is y = {= s*x + c}.
