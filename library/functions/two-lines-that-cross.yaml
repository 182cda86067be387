topic: functions
standards: 8.EE.C.8a, HSA.REI.D.11
grade: 8
difficulty: hard
figure: only
slots:
  m: 1..3
  n: -2..-1
  p: -4..4 except 0, 1, -1
  q: -4..4 except 0, p, -p
  b: q - m*p
  c: q - n*p
  rule: = n*x + c
where: abs(b) <= 7; abs(c) <= 9; b != 0; c != 0
stem: The graph shows the line f. The line y = {rule}, which is not shown, crosses it at P. What are the coordinates of P?
spec:
  objects: curve(f, m*x + b)
  constraints: through(f, 0, {b}); through(f, 1, {m + b}); on(P, f); yOf(P) = {n}*xOf(P) + {c}
  ask: point(P)
key: ({p}, {q})
steps: |
  The graph crosses the y-axis at {b} and rises by {m} for each unit across, so its equation is y = {= m*x + b}.
  At P the two lines have the same y, so {= m*x + b} = {rule}, which gives x = {p}.
  Put this into either equation to get y = {q}, so P is ({p}, {q}).
