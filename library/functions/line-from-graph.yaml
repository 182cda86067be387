topic: functions
standards: 8.F.B.4
grade: 8
difficulty: medium
figure: only
slots:
  m: -3..3 except 0
  b: -5..5 except 0, m, -m
  x1: -4..-1
  x2: 1..4
  y1: m*x1 + b
  y2: m*x2 + b
  down: -m
  flipped: -b
where: abs(y1) <= 9; abs(y2) <= 9; x2 - x1 >= 3
stem: Which is an equation of the line in the graph?
spec:
  objects: curve(f, m*x + b)
  constraints: through(f, {x1}, {y1}); through(f, {x2}, {y2})
  ask: equation(f)
key: y = {= m*x + b}
mistakes:
  y = {= b*x + m}: Swaps the slope and the y-intercept.
  y = {= -m*x + b}: Gives the slope the wrong sign.
  y = {= m*x + flipped}: Gives the y-intercept the wrong sign.
  y = {= down*x + flipped}: Gives both the slope and the y-intercept the wrong sign.
  y = {= m*x + y1}: Takes the y-coordinate of a marked point for the y-intercept.
