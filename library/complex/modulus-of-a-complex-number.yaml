topic: complex
standards: HSN.CN.A.3
grade: 12
difficulty: easy
slots:
  a: 2..9
  b: 2..9 except a
where: not(whole(sqrt(a^2 + b^2)))
stem: What is the modulus of {a} − {b}i?
spec:
  ask: modulus({a} - {b}*i)
key: sqrt(a^2 + b^2)
mistakes:
  a^2 + b^2: Does not take the square root.
  a + b: Adds the sizes of the two parts.
  abs(a - b): Combines the real and imaginary parts as like terms.
  sqrt(abs(a^2 - b^2)): Squares the i too, and so subtracts the squares.
  sqrt(a + b): Does not square the two parts.
  (a + b)^2: Squares the sum of the sizes of the two parts.
