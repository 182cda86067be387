topic: triangles
standards: HSG.SRT.B.5
grade: 10
difficulty: medium
slots:
  thing: [tree, flagpole, streetlight]
  post: 3..8
  shade: 2..12 except post
  k: 3..12
  long: shade*k
where: 15 <= post*k <= 45; 2*shade >= post; whole(long*shade/post)
stem: |
  A {post}-foot post casts a shadow {shade} feet long. At the same time, a {thing} nearby casts a shadow {long} feet long. How tall is the {thing}?
spec:
  constraints: h/{long} = {post}/{shade}
  ask: value(h)
  unit: ft
key: post*k
mistakes:
  long + post - shade: Keeps the difference between height and shadow, not their ratio.
  long*shade/post: Sets up the proportion upside down.
  post*long: Cross-multiplies, and does not divide.
  k: Finds the scale factor, and stops.
  post*(k - 1): Scales only the extra length of the shadow.
  post*(k + 1): Adds the height of the post to the height of the {thing}.
  long + post: Adds the height of the post to the length of the shadow.
  long - post + shade: Keeps the difference between height and shadow, the wrong way around.
steps: |
  The sun makes the same angle with both, so the two right triangles are similar.
  The longer shadow is {long} ÷ {shade} = {k} times the shorter one, so the height is {post} × {k} = {key} feet.
