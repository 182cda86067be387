topic: equations
standards: 8.EE.C.8c
grade: 8
difficulty: medium
slots:
  place: [gym, climbing wall, dance studio]
  low: 20..45 by 5
  gap: [5, 10]
  months: 4..14
  small: 10..60 by 10
  high: low + gap
  large: small + gap*months
stem: |
  One {place} charges ${large} to join and ${low} a month. Another charges ${small} to join and ${high} a month.
  After how many months is the total cost the same at both?
spec:
  constraints: "{large} + {low}*m = {small} + {high}*m"
  ask: value(m)
  unit: months
key: months
mistakes:
  (large + small)/gap: Adds the joining fees instead of subtracting them.
  large/gap: Leaves out the smaller joining fee.
  large - small: Finds the difference in the joining fees, and stops.
  small/gap: Uses the smaller joining fee alone.
  (large - small)/(low + high): Adds the monthly charges instead of subtracting them.
  (large - small)/high: Divides by one monthly charge instead of the difference.
  (large - small)/low: Divides by the lower monthly charge instead of the difference.
  months - 1: Finds the last month in which the second {place} is cheaper.
  months + 1: Finds the first month in which the first {place} is cheaper.
steps: |
  The first {place} costs ${large} − ${small} = ${large - small} more to join.
  It costs ${high} − ${low} = ${gap} less each month.
  So the totals are equal after {large - small} ÷ {gap} = {key} months.
