title: A case
draw:
  x: sample(2:90, 1)
statement: The mean is $m = s / n$.
parts:
  - ask: Write the mean.
    type: formula
    variables: {n: [5, 50], s: [1, 20]}
    answer: s / n
