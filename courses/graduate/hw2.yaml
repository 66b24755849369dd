title: "Homework 2: transformations, inequalities and limits"
roster: roster.csv
problems:
  - distributions/inverse-gamma
  - distributions/total-and-share
  - distributions/two-river-gauges
  - distributions/jensen-journey
  - distributions/rare-large-errors
