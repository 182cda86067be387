topic: percent
standards: 7.RP.A.3
grade: 7
difficulty: medium
slots:
  who: people
  deposit: 400..4800 by 200
  rate: 2..6
  years: 3..8 except rate
stem: |
  {who} puts ${deposit} in an account that pays {rate}% simple interest a year. How much is in the account after {years} years?
spec:
  constraints: |
    "interest" = interest({deposit}, {rate}, {years})
    "balance" = {deposit} + "interest"
  ask: calculate("balance")
  unit: $
key: deposit*(1 + rate*years/100)
mistakes:
  deposit*rate*years/100: Finds the interest, and does not add the deposit.
  deposit*(1 + rate/100): Adds the interest of one year only.
  deposit*(1 - rate*years/100): Takes the interest off the deposit.
  deposit*(1 + rate*years/10): Writes {rate}% as {rate/10}.
  deposit*(1 + rate/100)*years: Counts the deposit again for each year.
  round(deposit*(1 + rate/100)^years, 0): Compounds the interest each year.
steps: |
  The interest each year is {rate}% of ${deposit}, which is ${deposit*rate/100}.
  In {years} years it comes to {years} × ${deposit*rate/100} = ${key - deposit}.
  The account then holds ${deposit} + ${key - deposit} = ${key}.
