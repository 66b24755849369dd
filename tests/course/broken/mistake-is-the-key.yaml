title: A case
draw:
  x: sample(2:90, 1)
statement: Given <<x>>.
parts:
  - ask: Find it.
    answer: x / 7
    mistakes:
      - answer: x / 7.0001
        says: No.
