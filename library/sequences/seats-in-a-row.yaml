topic: sequences
standards: HSF.BF.A.2
grade: 9
difficulty: medium
slots:
  place: [theater, lecture hall, stadium section]
  first: 12..30
  more: 2..5
  row: 11..28
stem: |
  The first row of a {place} has {first} seats, and each row has {more} more seats than the row before it. How many seats are in the {row:ordinal} row?
spec:
  ask: term(arithmetic({first}, {more}), {row})
key: first + more*(row - 1)
mistakes:
  first + more*row: Adds {more} once for every row, the first one too.
  more*row: Leaves out the seats of the first row.
  first + more*(row - 2): Counts one step too few.
  first*row: Multiplies the first row by the number of rows.
  (first + more)*(row - 1): Adds before multiplying.
  first + row - 1: Adds one seat a row.
steps: |
  From the first row to the {row:ordinal}, {more} seats are added {row} − 1 = {row - 1} times.
  That row has {first} + {row - 1} × {more} = {key} seats.
