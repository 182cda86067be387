topic: statistics
standards: 6.SP.B.5c, 7.EE.B.4a
grade: 7
difficulty: hard
slots:
  who: people
  data: 4 different of 68..94
  goal: 78..88
  need: 5*goal - sum(data)
where: 72 <= need <= 98; need != goal
stem: |
  {who} scored {data} on four tests. What score on the fifth test would make the mean of all five scores {goal}?
spec:
  constraints: data({data}, x); mean() = {goal}
  ask: x
key: need
mistakes:
  round(mean(data), 0): Finds the mean of the first four scores.
  round(2*goal - mean(data), 0): Averages the fifth score with the old mean, as if each counted equally.
  round((sum(data) + goal)/5, 0): Takes {goal} for the fifth score, and finds the new mean.
  abs(need - goal): Finds how far the score must be from {goal}, and stops.
steps: |
  For a mean of {goal}, the five scores must add up to 5 × {goal} = {5*goal}.
  The first four add up to {sum(data)}, so the fifth must be {5*goal} − {sum(data)} = {key}.
