title: "Homework 1: counting and drawing"
roster: roster.csv
problems:
  - probability/dice-and-coins
  - probability/urn-draws
  - pick: [probability/acceptance-sampling, probability/shuffled-playlist]
  - probability/shared-birthdays
  - probability/bets-on-sixes
