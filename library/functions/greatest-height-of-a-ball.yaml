topic: functions
standards: HSF.IF.B.4
grade: 9
difficulty: hard
slots:
  v: 32..112 by 16
  start: 3..8
  rule: = -16*t^2 + v*t + start
stem: |
  A ball is launched straight up. Its height in feet after t seconds is h(t) = {rule}. What is the greatest height that it reaches, in feet?
spec:
  objects: curve(h(t), {rule})
  ask: maximum(h)
  unit: ft
key: v^2/64 + start
mistakes:
  v^2/64: Leaves out the starting height.
  v/32: Finds when the ball is highest, not how high it is.
  3*v^2/64 + start: Adds the t² term instead of subtracting it.
  v^2/32 + start: Leaves out the t² term.
  v^2/64 - start: Subtracts the starting height.
  v^2/32 - v/2 + start: Does not square the time.
  v^2/64 + 2*start: Adds the starting height twice.
