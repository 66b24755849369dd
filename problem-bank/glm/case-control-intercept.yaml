title: Population risks from a case–control study
topics: [logistic]
level: graduate

draw:
  cases: sample(15:30, 1) * 10
  controls: sample(35:60, 1) * 10
  all_cases: cases + sample(10:30, 1) * 10
  all_controls: sample(120:300, 1) * 100
  slope: sample(60:140, 1) / 1000
  intercept: round(log(cases / controls) - slope * runif(1, 9, 13), 3)
  years: sample(15:28, 1)
  asked: sample(1:3, 1)

steps:
  f1: cases / all_cases
  f0: controls / all_controls
  alpha: intercept - log(f1 / f0)
  risk: plogis(alpha + slope * years)
  effect: 100 * slope * risk * (1 - risk)
  in_sample: function(p, s1, s0) prop.table(c(p * s1, (1 - p) * s0))[1]
  in_population: function(x) uniroot(function(p) in_sample(p, f1, f0) - plogis(intercept + slope * x), c(1e-9, 1 - 1e-9), tol = 1e-13)$root

hidden: [asked]

statement: |
  Among former quarry workers, the probability $p$ of having a lung disease after $x$ years of exposure to dust satisfies
  $\log[p/(1 - p)] = \alpha + \beta x$, with natural logarithms. A register lists <<all_cases>> workers with the disease (cases) and
  <<all_controls>> without. A study samples <<cases>> of the cases and <<controls>> of the others at random, without regard to exposure. An
  ordinary logistic regression on this sample gives intercept $<<intercept>>$ and slope $<<slope>>$.

parts:
  - ask: >-
      Let a case be sampled with probability $s_1$, and anyone else with probability $s_0$. Derive the log-odds that a *sampled* worker with
      exposure $x$ is a case, in terms of $\alpha$, $\beta$, $x$, $s_1$ and $s_0$.
    type: formula
    variables: {alpha: [-6, -3], beta: [0.05, 0.2], x: [1, 30], s1: [0.3, 0.9], s0: [0.01, 0.1]}
    answer: alpha + beta * x + log(s1 / s0)
    points: 2
    mistakes:
      - answer: alpha + beta * x - log(s1 / s0)
        says: Favouring cases must raise the odds of a case in the sample.
      - answer: (alpha + beta * x) * s1 / s0
        says: Sampling multiplies the odds, not the log-odds.
    confirm: qlogis(in_sample(plogis(alpha + beta * x), s1, s0))
  - ask: Estimate $\alpha$.
    answer: alpha
    tolerance: {decimals: 3}
    mistakes:
      - answer: intercept - log(cases / controls)
        says: The correction uses the fraction of each group that was sampled, not just the numbers sampled.
      - answer: intercept + log(f1 / f0)
        says: The sample overstates the odds of disease, so the correction goes the other way.
    confirm: qlogis(in_population(0))
  - ask: Estimate the probability that a worker on the register with <<years>> years of exposure has the disease.
    type: probability
    answer: risk
    mistakes:
      - answer: plogis(intercept + slope * years)
        says: That is the probability within the sample, where cases are over-represented.
    confirm: in_population(years)
  - ask: Estimate the marginal effect $dp/dx$ for that worker, in percentage points per year.
    answer: effect
    unit: percentage points per year
    mistakes:
      - answer: 25 * slope
        says: Dividing by four gives the steepest slope, reached where the probability is one half.
      - answer: effect / 100
        says: That is a change in probability. Convert it to percentage points.
    confirm: 100 * (in_population(years + 0.05) - in_population(years - 0.05)) / 0.1
  - ask: >-
      A colleague ignores the sampling, and uses the uncorrected fit to report
      <<c("the odds ratio for ten more years of exposure", "the probability of disease after ten years of exposure", "the exposure needed to reach a given probability of disease")[asked]>>.
      Apart from sampling error, how does it compare with the value for the register?
    type: choice
    shuffle: false
    options:
      low: It is too low.
      right: It is correct.
      high: It is too high.
    answer: c("right", "high", "low")[asked]

solution: |
  **(a)** By Bayes' rule, a sampled worker is a case with odds $s_1 p/[s_0 (1 - p)]$. So the log-odds are
  $\alpha + \log(s_1/s_0) + \beta x$: again a logistic model, with the same slope and a shifted intercept.

  **(b)** Here $s_1 = <<cases>>/<<all_cases>> = <<f1>>$ and $s_0 = <<controls>>/<<all_controls>> = <<f0>>$, so
  $\hat\alpha = <<intercept>> - <<log(f1 / f0)>> = <<alpha>>$.

  **(c)** The log-odds are $<<alpha>> + <<slope>> \times <<years>> = <<qlogis(risk)>>$, so $\hat p = <<risk>>$. The uncorrected fit
  would give <<plogis(intercept + slope * years)>>.

  **(d)** $dp/dx = \beta p(1 - p) = <<effect / 100>>$, or <<effect>> percentage points per year. The divide-by-four rule gives the upper
  bound <<25 * slope>>, which is a good approximation only for probabilities near one half.

  **(e)** Odds ratios depend on $\beta$ alone, so they are correct. The uncorrected intercept is too large, so every probability is too
  high, and the exposure at which any given probability is reached is too low.
