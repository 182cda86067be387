topic: probability
standards: HSS.CP.A.3, HSS.CP.B.6
grade: 10
difficulty: medium
figure: only
slots:
  a: 6..20
  both: 3..12 except a
  b: 5..20 except a, both
  none: 4..15 except a, b, both
  n: a + b + both + none
where: both < a
stem: |
  The Venn diagram shows how many homes on a street have a dog and how many have a cat. A home with a dog is chosen at random.
  What is the probability that it also has a cat?
spec:
  objects: diagram("venn")
  constraints: |
    members(and("Dog", not("Cat"))) = {a}
    members(and("Dog", "Cat")) = {both}
    members(and("Cat", not("Dog"))) = {b}
    members(not(or("Dog", "Cat"))) = {none}
  ask: P("Cat", "Dog")
key: both/(a + both)
mistakes:
  both/n: Divides by all the homes, not by those with a dog.
  both/(b + both): Divides by the homes with a cat.
  both/(a + b + both): Divides by the homes with either pet.
  both/a: Leaves the homes with both pets out of those with a dog.
  a/(a + both): Finds the probability that it has no cat.
  (b + both)/n: Finds the probability that any home has a cat.
  (a + both)/n: Finds the probability that any home has a dog.
  (b + both)/(a + b + both): Divides the homes with a cat by the homes with either pet.
steps: |
  There are {a} + {both} = {a + both} homes with a dog, and {both} of them also have a cat.
  So the probability is {both} out of {a + both}, or {key:fraction}.
