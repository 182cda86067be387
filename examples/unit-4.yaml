title: Unit 4
forms: 2
sections:
  - { title: Reading, kind: reading, count: 2 }
  - { title: Triangles, tags: { topic: triangles }, count: 4, space: 3 }
