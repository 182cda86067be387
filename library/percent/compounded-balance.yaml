topic: percent
standards: HSA.SSE.B.3c, HSF.LE.A.2
grade: 11
difficulty: hard
slots:
  who: people
  deposit: 1000..9000 by 500
  rate: 3..7
  years: 5..15
  how, times: [[quarterly, 4], [monthly, 12]]
stem: |
  {who} invests ${deposit} at {rate}% a year, compounded {how}. To the nearest cent, what is the investment worth after {years} years?
known: times
spec:
  ask: compound({deposit}, {rate}, {years}, {times})
  unit: $
  decimals: 2
key: deposit*(1 + rate/100/times)^(times*years)
mistakes:
  deposit*(1 + rate/100)^years: Compounds once a year.
  deposit*(1 + rate*years/100): Uses simple interest.
  deposit*(1 + rate/100/times)^years: Divides the rate among the periods, and counts only {years} periods.
  deposit*2.718281828459^(rate*years/100): Compounds continuously.
  key + deposit: Adds the deposit to a balance that holds it already.
  deposit*(1 + rate/100/times)^(times*(years + 1)): Counts one year too many.
