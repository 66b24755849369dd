title: Underfilled bottles
topics: [continuous-distributions]

draw:
  mu: sample(7520:7600, 1) / 10
  sigma: sample(30:60, 1) / 10
  crate: sample(c(6, 12, 24), 1)

steps:
  z: (750 - mu) / sigma
  short: pnorm(z)
  any_short: 1 - (1 - short)^crate

require:
  - short > 0.01
  - any_short < 0.95

statement: |
  A machine fills bottles labelled 750 ml. The amounts are independent and normal,
  with mean <<mu>> ml and standard deviation <<sigma>> ml.

parts:
  - ask: What is the probability that a bottle holds less than its label says?
    type: probability
    answer: short
    tolerance: {decimals: 4}
    mistakes:
      - answer: pnorm((750 - mu) / sigma^2)
        says: You divided by the variance. A $z$-score divides by the standard deviation.
    confirm: integrate(function(x) dnorm(x, mu, sigma), 700, 750)$value
  - ask: A crate holds <<crate>> bottles. What is the probability that at least one is short?
    type: probability
    answer: any_short
    points: 2
    mistakes:
      - answer: crate * short
        says: Adding the chances counts a crate with two short bottles twice.
    confirm: sum(dbinom(1:crate, crate, short))

solution: |
  **(a)** $z = (750 - <<mu>>)/<<sigma>> = <<z>>$, and $P(Z < z) = <<short>>$.

  **(b)** Take the complement of "none is short": $1 - (1 - <<short>>)^<<crate>> = <<any_short>>$.
