topic: percent
standards: 6.RP.A.3c
grade: 6
difficulty: medium
slots:
  who: people
  pages: 120..480 by 20
  p: [15, 20, 25, 30, 40, 60, 75, 80]
  read: pages*p/100
stem: |
  {who} has read {read} pages, which is {p}% of a book. How many pages does the book have?
spec:
  ask: wholeOf({read}, {p})
key: pages
mistakes:
  pages - read: Finds the pages that are left.
  read + 100 - p: Adds one page for each percent that is left.
  pages + read: Adds the pages that were read to the whole book.
  read*p: Multiplies the pages by the percent.
  read*100: Takes the pages that were read to be 1% of the book.
  read + p: Adds the percent to the pages.
