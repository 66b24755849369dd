title: A case
draw:
  x: sample(2:90, 1)
statement: Given <<x>>, find the # of balls.
parts:
  - ask: Find it.
    answer: x / 7
