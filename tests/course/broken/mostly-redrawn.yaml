title: A case
draw:
  x: sample(2:90, 1)
require:
  - x > 70
statement: Given <<x>>.
parts:
  - ask: Find it.
    answer: x / 7
