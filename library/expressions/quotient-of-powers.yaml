topic: expressions
standards: 8.EE.A.1
grade: 8
difficulty: medium
slots:
  a: 2..5
  m: 3..7
  n: 2..3
  k: 2..m*n - 2
  c: a^n
  p: m*n - k
  low: a*n
  added: m + n - k
  top: m*n
  more: top + k
  form: = (a*x^m)^n/x^k
where: added >= 2; low != c
stem: Simplify {form}, where x is not 0.
spec:
  ask: simplify({form})
key: "{= c*x^p}"
mistakes:
  "{= a*x^p}": Does not raise the coefficient to the power.
  "{= low*x^p}": Multiplies the coefficient by the exponent.
  "{= c*x^added}": Adds the exponents of a power of a power.
  "{= c*x^more}": Adds the exponents of a quotient.
  "{= low*x^added}": Multiplies the coefficient by the outer exponent, and adds that exponent to the inner one.
  "{= a*x^more}": Leaves the coefficient as it is, and adds the exponents of a quotient.
steps: |
  Raise each factor to the power, which multiplies the exponents: the numerator is {= c*x^top}.
  To divide, subtract the exponents, {top} − {k} = {p}, which leaves {= c*x^p}.
