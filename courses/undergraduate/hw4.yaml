title: "Homework 4: distributions and the central limit theorem"
roster: roster.csv
problems:
  - distributions/overbooked-flight
  - distributions/lifeboat-launches
  - distributions/bus-or-taxi
  - distributions/normal-curve
  - distributions/workshop-hours
