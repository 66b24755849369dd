title: "Homework 6: estimation and likelihood"
roster: roster.csv
problems:
  - inference/simulated-estimators
  - mle/counting-faulty-batteries
  - mle/binomial-proportion
  - mle/exponential-rate
  - bayes/urn-posterior
