topic: percent
standards: 7.RP.A.3
grade: 7
difficulty: medium
slots:
  club: [running club, swim club, hiking club, film society]
  old: 40..240 by 20
  p: [15, 20, 25, 30, 35, 40, 45, 60]
  now: old*(100 + p)/100
where: old != 100
stem: A {club} grew from {old} members to {now}. By what percent did it grow?
spec:
  ask: percentChange({old}, {now})
key: p
steps: |
  The {club} gained {now} − {old} = {now - old} members.
  Compare that with the number at the start: {now - old} ÷ {old} × 100 = {key}.
