title: "Homework 6: Bayesian regression"
roster: roster.csv
problems:
  - bayes/beta-laplace
  - bayes/metropolis-regression
  - bayes/heat-pump-posterior
  - bayes/predictive-checks
  - bayes/chains-and-dic
