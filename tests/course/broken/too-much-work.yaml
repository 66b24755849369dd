title: A case
draw:
  x: sample(2:90, 1)
steps:
  big: sum(sapply(1:100000, function(k) length(numeric(1000000))))
statement: Given <<x>>.
parts:
  - ask: Find it.
    answer: x / 7
