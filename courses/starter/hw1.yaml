title: Homework 1
roster: roster.csv
# due: 2027-01-15 17:00

problems:
  - probability/urn-draws        # `probset list` shows the built-in problems
  - use: bayes/screening-test
    points: 6                    # scales the parts
  - bottling                     # your own, in problem-bank/
