title: "Homework 10: confounding and overfitting"
roster: roster.csv
problems:
  - regression/age-adjusted-rates
  - regression/simpson-regression
  - regression/hidden-cause
  - regression/polynomial-holdout
  - inference/many-tests
