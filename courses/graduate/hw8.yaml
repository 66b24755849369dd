title: "Homework 8: counts, and more on generalised linear models"
roster: roster.csv
problems:
  - glm/pipe-bursts
  - glm/moth-traps
  - glm/case-control-intercept
  - glm/cycling-to-work
  - inference/bootstrap-median
