title: Prior and posterior predictive checks of a regression
topics: [bayesian-regression]
level: graduate

draw:
  prior_mean: sample(33:36, 1) * 100
  sd_a: sample(c(200, 250, 300, 400), 1)
  sd_b: sample(8:25, 1) * 10
  mean_sigma: sample(c(300, 350, 400, 500), 1)
  weeks: sample(34:37, 1)
  babies: sample(8:20, 1) * 10
  worst: runif(1, 2.7, 4.3)
  sigmas: round(runif(1, 380, 460) * exp(rnorm(4, 0, 0.06)))
  largest: round(worst * mean(sigmas) + rnorm(4, 0, 35))

steps:
  early: 40 - weeks
  variance: sd_a^2 + early^2 * sd_b^2 + 2 * mean_sigma^2
  spread: sqrt(variance)
  ratios: largest / sigmas
  tails: 1 - (1 - 2 * pnorm(-ratios))^babies
  p: mean(tails)
  second_moment: function(r) integrate(function(s) s^2 * dexp(s, r), 0, 50 / r, rel.tol = 1e-10)$value
  total: function(a, b, r, x) drop(c(1, x) %*% diag(c(a, b)^2) %*% c(1, x)) + second_moment(r)
  exceeds: function(t, s, n) pbeta(pchisq((t / s)^2, 1), n, 1, lower.tail = FALSE)

require:
  - abs(p - 0.05) > 0.005
  - p > 0.005

statement: |
  Birth weight in grams is modelled as $y = \alpha + \beta x + \varepsilon$, where $x$ is the length of the pregnancy in weeks, less 40. Given $\sigma$, the
  errors are independent and normal with mean 0 and standard deviation $\sigma$. The priors are independent: $\alpha$ is normal with mean
  <<prior_mean>> and standard deviation $a = <<sd_a>>$, $\beta$ is normal with mean 150 and standard deviation $b = <<sd_b>>$, and $\sigma$ is exponential with rate
  $r = 1/<<mean_sigma>>$.

  The model is fitted to $n = <<babies>>$ births, and checked with the discrepancy $T = \max_i |y_i - \alpha - \beta x_i|$. Four posterior draws give the
  values below. A real check would use thousands. You will need software for normal tail probabilities.

  <<data.frame(Draw = 1:4, "σ (g)" = sigmas, "T for the observed data (g)" = largest, check.names = FALSE)>>

parts:
  - ask: Derive the prior predictive variance of one birth weight at $x$, in terms of $a$, $b$, $r$ and $x$.
    type: formula
    variables: {a: [1, 4], b: [0.5, 3], r: [0.2, 1], x: [-6, 2]}
    answer: a^2 + b^2 * x^2 + 2 / r^2
    points: 2
    mistakes:
      - answer: a^2 + b^2 * x^2 + 1 / r^2
        says: The error contributes the mean of $\sigma^2$, which is not the square of the mean of $\sigma$.
      - answer: a^2 + b^2 * x^2
        says: That is the prior variance of the regression line. A birth has an error too.
    confirm: total(a, b, r, x)
  - ask: Find the prior predictive standard deviation for a birth at <<weeks>> weeks.
    answer: spread
    unit: g
    mistakes:
      - answer: sqrt(variance - mean_sigma^2)
        says: That fixes $\sigma$ at its prior mean. Average $\sigma^2$ over the prior.
      - answer: sqrt(total(sd_a, sd_b, 1 / mean_sigma, weeks))
        says: The predictor is measured from 40 weeks.
    confirm: sqrt(total(sd_a, sd_b, 1 / mean_sigma, -early))
  - ask: >-
      Given the parameters, derive the probability that a replicated data set of $n$ births has a discrepancy above $t$, in terms of $t$, $\sigma$ and $n$.
      Type `pnorm` for $\Phi$.
    type: formula
    variables: {t: [900, 1400], sigma: [380, 480], n: [20, 90]}
    answer: 1 - (2 * pnorm(t / sigma) - 1)^n
    mistakes:
      - answer: 1 - pnorm(t / sigma)^n
        says: The discrepancy uses absolute errors, so both tails count.
      - answer: 2 * pnorm(-t / sigma)
        says: That is for one birth. The discrepancy is the largest of $n$ errors.
    confirm: exceeds(t, sigma, n)
  - ask: Use (c) and the four draws to estimate the posterior predictive $p$-value, the probability that a replicated discrepancy exceeds the observed one.
    type: probability
    answer: p
    tolerance: {decimals: 3}
    mistakes:
      - answer: mean(1 - pnorm(ratios)^babies)
        says: That counts only one tail of each error.
      - answer: mean(2 * pnorm(-ratios))
        says: That is the tail probability for one birth chosen in advance, not for the most extreme of them all.
    confirm: mean(exceeds(largest, sigmas, babies))
  - ask: Treating a $p$-value below 0.05 as a warning, what does this check show?
    type: choice
    options:
      heavy: The model seldom produces so extreme a birth, which suggests heavier tails or a faulty record.
      fine: The model can readily produce so extreme a birth, although it may fail in other respects.
    answer: if (p < 0.05) "heavy" else "fine"

solution: |
  **(a)** The three terms are uncorrelated, and $\operatorname{Var}(\varepsilon) = E(\sigma^2) = 1/r^2 + 1/r^2$, the prior's variance plus its squared
  mean. So the variance is $a^2 + b^2 x^2 + 2/r^2$.

  **(b)** At $x = <<-early>>$ the variance is $<<sd_a>>^2 + <<early>>^2 \times <<sd_b>>^2 + 2 \times <<mean_sigma>>^2 = <<variance>>$, so the standard deviation is
  <<spread>> g. The prior predictive mean is <<prior_mean - 150 * early>> g, which is <<round((prior_mean - 150 * early) / spread, 1)>> standard deviations
  above 0. The smaller that number, the more weight the priors put on impossible births.

  **(c)** The discrepancy is at most $t$ only if all $n$ independent errors lie within $\pm t$. So the probability is $1 - [2\Phi(t/\sigma) - 1]^n$.

  **(d)** The ratios $T/\sigma$ are <<round(ratios, 3)>>, and (c) gives <<signif(tails, 4)>>. Their mean, <<p>>, averages over the
  uncertainty in the parameters.

  **(e)** The $p$-value is <<if (p < 0.05) "below 0.05, so normal errors do not account for the most extreme birth. Check that record, and consider errors with a t distribution" else "above 0.05, so this feature of the data gives no warning">>.
  It is not the probability that the model is true, and it examines only the feature that $T$ measures.
