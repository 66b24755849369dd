title: A case
draw:
  x: sample(2:90, 1)
steps:
  noise: rnorm(1)
statement: Given <<x>>.
parts:
  - ask: Find it.
    answer: x / 7
