title: A case
draw:
  x: sample(2:90, 1)
steps:
  total: (2 * x + 
statement: Given <<x>>.
parts:
  - ask: Find it.
    answer: x / 7
