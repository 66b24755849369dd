title: A case
statement: "Find $\beta$."
parts:
  - {ask: Find it., answer: 1}
