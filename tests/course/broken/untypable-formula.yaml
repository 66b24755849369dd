title: A case
draw:
  x: sample(2:90, 1)
steps:
  f: function(t) t^2
statement: Given <<x>>.
parts:
  - ask: Write it.
    type: formula
    variables: {u: [1, 2]}
    answer: f(u)
