topic: equations
standards: HSA.CED.A.1
grade: 9
difficulty: hard
slots:
  thing: [garden, patio, playground, stage]
  w: 4..15
  more: 2..9
  area: w*(w + more)
stem: |
  A rectangular {thing} is {more} meters longer than it is wide, and its area is {area} square meters. What is its perimeter?
spec:
  constraints: w*(w + {more}) = {area}; w > 0
  ask: value(2*w + 2*(w + {more}))
  unit: m
key: 4*w + 2*more
mistakes:
  2*w + more: Adds one length and one width only.
  4*w: Uses the width for all four sides.
  w: Finds the width, and stops.
  4*(w + more): Uses the length for all four sides.
  4*w + 6*more: Takes the length for the width, and adds {more} meters to it again.
  2*area: Doubles the area.
steps: |
  Call the width w meters. The length is then w + {more}, so w(w + {more}) = {area}.
  This factors as (w − {w})(w + {w + more}) = 0. A width is positive, so it is {w} meters, and the length is {w + more} meters.
  The perimeter is 2 × {w} + 2 × {w + more} = {key}.
