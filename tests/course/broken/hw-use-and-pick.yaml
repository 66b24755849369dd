title: Homework
roster: roster.csv
problems:
  - use: own1
    pick: [own1]
