topic: ratio
standards: 7.RP.A.3
grade: 7
difficulty: hard
slots:
  group, one, other: [[choir, altos, sopranos], [orchard, pear trees, apple trees], [school library, magazines, books]]
  p: 2..5
  q: p + 2..9
  part: 3..9
  more: part*(q - p)
where: gcd(p, q) = 1
stem: |
  In a {group}, the ratio of {one} to {other} is {p} : {q}. There are {more} more {other} than {one}. How many {one} and {other} are there in all?
spec:
  constraints: "{q}*k - {p}*k = {more}"
  ask: value({p}*k + {q}*k)
key: part*(p + q)
mistakes:
  more*(p + q): Takes the difference to be one part of the ratio.
  part*q: Counts the {other} only.
  part*p: Counts the {one} only.
  part*(p + q) + more: Adds the difference to the total, which holds it already.
  2*part*q: Doubles the number of {other}.
  p + q + more: Adds the difference to the numbers of the ratio.
steps: |
  The difference is {q} − {p} = {q - p} parts, so one part is {more} ÷ {q - p} = {part}.
  There are {p} + {q} = {p + q} parts in all, and {p + q} × {part} = {key}.
