title: "Homework 10: multilevel models"
roster: roster.csv
problems:
  - multilevel/three-kinds-of-pooling
  - multilevel/crossed-tasters
  - multilevel/seedling-growth
  - multilevel/correlated-slopes
