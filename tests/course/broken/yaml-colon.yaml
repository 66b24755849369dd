title: A case
draw:
  x: sample(2:90, 1)
statement: The task: given <<x>>, find it.
parts:
  - ask: Find it.
    answer: x / 7
