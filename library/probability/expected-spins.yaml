topic: probability
standards: 7.SP.C.6
grade: 7
difficulty: medium
slots:
  n: [5, 6, 8, 10]
  k: 2..n - 2
  times: 10..50 by 5
  spins: n*times
where: 2*k != n
stem: |
  A spinner has {n} equal sections, numbered 1 to {n}. It is spun {spins} times. About how many times should it land on a number greater than {k}?
spec:
  constraints: numbered(1, {n})
  ask: expected(value > {k}, {spins})
key: (n - k)*times
mistakes:
  (n - k + 1)*times: Counts {k} itself as greater than {k}.
  k*times: Counts the numbers up to {k}.
  times: Counts one section only.
  (n - k - 1)*times: Leaves out the section numbered {n}.
  spins*(n - k): Multiplies the spins by the number of sections that count.
steps: |
  Of the {n} sections, {n - k} have a number greater than {k}.
  So expect {n - k}/{n} × {spins} = {key} of the spins to land there.
