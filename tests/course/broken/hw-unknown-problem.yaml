title: Homework
roster: roster.csv
problems:
  - own1
  - use: onw1
