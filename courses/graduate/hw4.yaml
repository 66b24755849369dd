title: "Homework 4: the linear model in matrices"
roster: roster.csv
problems:
  - regression/normal-equations
  - regression/projection-matrices
  - inference/gauss-markov-slope
  - regression/nested-f-test
  - regularisation/returns-to-scale
