title: "Homework 3: likelihood and information"
roster: roster.csv
problems:
  - mle/normal-mean-variance
  - mle/pareto-tail
  - mle/newton-linkage
  - mle/information-matrix-gamma
  - inference/shrunken-proportion
