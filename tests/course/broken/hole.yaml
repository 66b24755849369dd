title: A case
draw:
  x: sample(2:90, 1)
statement: |
  First <<x>>,
  and then <<sqrt(x, 2)>>.
parts:
  - ask: Find it.
    answer: x / 7
