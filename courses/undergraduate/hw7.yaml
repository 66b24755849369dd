title: "Homework 7: intervals and tests"
roster: roster.csv
problems:
  - inference/proportion-interval
  - inference/mean-interval
  - inference/bootstrap-ratio
  - inference/z-test-proportion
  - inference/chi-square-couriers
