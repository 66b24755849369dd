title: Homework
roster: roster.csv
problems:
  - use: own1
    pionts: 3
