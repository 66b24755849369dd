title: A coefficient shrinks when a common cause is added
topics: [confounding]
level: intermediate

draw:
  n: sample(80:100, 1)
  schooling: round(runif(n, 10, 19))
  shelves: round(pmax(0, runif(1, 0.45, 0.65) * (schooling - 8) + rnorm(n, 0, 1)), 1)
  score: round(runif(1, 50, 62) + runif(1, 0.7, 1.5) * shelves + runif(1, 1.8, 3) * schooling + rnorm(n, 0, 4))
  scenario: sample(1:6, 1)

hidden: [scenario]

steps:
  pupils: data.frame(score = score, shelves = shelves, schooling = schooling)
  long_fit: lm(score ~ shelves + schooling, data = pupils)
  short: round(coef(lm(score ~ shelves, data = pupils))[2], 3)
  direct: round(coef(long_fit)[3], 3)
  z_on_x: round(coef(lm(schooling ~ shelves, data = pupils))[2], 3)
  x_on_z: round(coef(lm(shelves ~ schooling, data = pupils))[2], 3)
  borrowed: direct * z_on_x
  long: short - borrowed
  shrinkage: 100 * (1 - long / short)
  with_score: c("higher", "lower", "higher", "lower", "higher", "lower")[scenario]
  with_books: c("positively correlated", "negatively correlated", "negatively correlated", "positively correlated", "exactly uncorrelated", "exactly uncorrelated")[scenario]
  movement: c("falls", "falls", "rises", "rises", "stays", "stays")[scenario]

require:
  - long > 0.3 && shrinkage > 30
  - abs(z_on_x - x_on_z) > 0.05

statement: |
  A study of <<n>> ten-year-olds records each child's reading score $y$, the number of shelves of books at home $x$, and
  the parents' average years of education $z$. All regressions are by least squares, with an intercept.

  | Regression | Result |
  |---|---|
  | $y$ on $x$ alone | the slope is <<short>> |
  | $z$ on $x$ alone | the slope is <<z_on_x>> |
  | $x$ on $z$ alone | the slope is <<x_on_z>> |
  | $y$ on $x$ and $z$ together | the coefficient of $z$ is <<direct>> |

  A newspaper reports the first line as the gain from giving a family one more shelf of books.

parts:
  - ask: >-
      In general, let the regression of $y$ on $x$ and $z$ give $x$ the coefficient $b$ and $z$ the coefficient $g$, and
      let the regression of $z$ on $x$ have slope $d$. Write the slope of $y$ on $x$ alone in terms of $b$, $g$ and $d$.
    type: formula
    variables: {b: [0.5, 3], g: [0.5, 3], d: [0.3, 2]}
    answer: b + g * d
    mistakes:
      - answer: b - g * d
        says: Check the sign. Substitute the fitted line for $z$ into the equation for $y$ and collect the terms in $x$.
      - answer: b + g / d
        says: Check the units. Every term must be in units of $y$ per unit of $x$.
    confirm: coef(lm(y ~ x, data = data.frame(x = 1:4, y = b * (1:4) + g * (d * (1:4) + c(1, -1, -1, 1)))))[2]
  - ask: Find the coefficient of $x$ in the study's regression of $y$ on $x$ and $z$ together.
    answer: long
    unit: points per shelf
    tolerance: {decimals: 2}
    mistakes:
      - answer: short - direct * x_on_z
        says: You need the slope of the omitted variable on the included one, and not the other way round.
      - answer: short + borrowed
        says: The slope of $y$ on $x$ alone already includes the part that is due to $z$. Remove that part.
    confirm: coef(long_fit)[2]
    confirm_within: {abs: 0.004}
  - ask: By what percentage does the newspaper's coefficient of $x$ shrink when $z$ is added?
    answer: shrinkage
    unit: "%"
    tolerance: {decimals: 0}
    mistakes:
      - answer: 100 - shrinkage
        says: That is the percentage that remains.
    confirm: 100 - 100 * coef(long_fit)[2] / (cov(shelves, score) / var(shelves))
    confirm_within: {abs: 0.15}
  - ask: >-
      Suppose that a different variable, $w$, is added to the regression of $y$ on $x$ alone. In the sample $w$ is
      <<with_books>> with $x$, and at a fixed $x$, a larger $w$ goes with a <<with_score>> score. What happens to the
      coefficient of $x$?
    type: choice
    options:
      falls: It goes down.
      rises: It goes up.
      stays: It stays the same.
    answer: movement
    mistakes:
      - answer: '"falls"'
        says: Adding a variable does not always shrink a coefficient. Work out the signs of $g$ and $d$.

solution: |
  **(a)** Write $y = a + bx + gz + e$ and $z = c + dx + u$, where the residuals $e$ and $u$ are uncorrelated with $x$.
  Substituting gives $y = (a + gc) + (b + gd)x + (gu + e)$. The last bracket is uncorrelated with $x$, so the slope of $y$
  on $x$ alone is $b + gd$.

  **(b)** Here $gd = <<direct>> \times <<z_on_x>> = <<borrowed>>$, so $b = <<short>> - <<borrowed>> = <<round(long, 3)>>$.

  **(c)** The coefficient shrinks by $<<borrowed>> / <<short>>$, which is <<round(shrinkage, 1)>>%. That much of the
  newspaper's figure arises because homes with more books have more educated parents. Even the remainder need not be an
  effect of books, since other common causes may still be missing.

  **(d)** Adding $w$ removes $gd$ from the slope. Here $g$ is <<if (with_score == "higher") "positive" else "negative">> and
  $d$ is <<c("positive", "negative", "negative", "positive", "zero", "zero")[scenario]>>, so the coefficient
  <<switch(movement, falls = "goes down", rises = "goes up", stays = "stays the same")>>. A variable confounds only if it is
  related to both $x$ and $y$.
