title: Homework
roster: roster.csv
due: 15/1/2027
problems: [own1]
