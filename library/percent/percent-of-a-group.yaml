topic: percent
standards: 6.RP.A.3c
grade: 6
difficulty: easy
slots:
  doing: [ride the bus, play an instrument, bring their own lunch]
  n: 120..680 by 20
  p: [15, 30, 35, 40, 45, 55, 60, 65, 70]
stem: A school has {n} students, and {p}% of them {doing}. How many students {doing}?
spec:
  ask: percentOf({p}, {n})
key: n*p/100
mistakes:
  n*(100 - p)/100: Counts the students who do not.
  n - p: Subtracts the percent from the number of students.
  n/10: Finds 10%, and stops.
  n*p/10: Moves the decimal point one place instead of two.
  n*(100 + p)/100: Adds {p}% to the number of students.
  round(n/p, 0): Divides the number of students by {p}.
  n*(p - 10)/100: Builds {p}% from steps of 10%, and leaves one step out.
  n*p/1000: Moves the decimal point three places instead of two.
