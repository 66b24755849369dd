title: A case
draw:
  x: sample(2:90, 1)
statement: Given <<round(x / 7)>>.
parts:
  - ask: Find it.
    answer: x / 7
