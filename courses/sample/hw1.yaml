title: Homework 1
roster: roster.csv
# The seed is here so that the sample submissions fit their sheets. Leave it out of a real course.
seed: the sample course, whose keys are no secret

problems:
  - probability/urn-draws
  - use: bayes/screening-test
    points: 6
  - mle/poisson-rate
  - regression/partial-effects
