title: A case
draw:
  x: sample(2:90, 1)
statement: Given <<x>>.
parts:
  - ask: Which?
    type: choice
    options: {a: <<x>>, b: <<x + 0>>}
    answer: '"a"'
