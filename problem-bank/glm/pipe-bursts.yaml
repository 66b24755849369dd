title: A Poisson rate ratio from first principles
topics: [poisson-regression]
level: graduate

draw:
  km: sample(40:160, 6)
  base: runif(1, 0.15, 0.3)
  true_ratio: sample(c(0.5, 1, 1.9), 1)
  bursts: rpois(6, km * base * rep(c(1, true_ratio), each = 3))

steps:
  resin: rep(0:1, each = 3)
  counts: c(sum(bursts[1:3]), sum(bursts[4:6]))
  exposure: c(sum(km[1:3]), sum(km[4:6]))
  ratio: (counts[2] / exposure[2]) / (counts[1] / exposure[1])
  se: sqrt(sum(1 / counts))
  z: qnorm(0.975)
  limits: ratio * exp(c(-1, 1) * z * se)
  verdict: if (limits[1] > 1) "higher" else if (limits[2] < 1) "lower" else "unclear"
  by_software: function() glm(bursts ~ resin + offset(log(km)), family = poisson, data = data.frame(bursts, resin, km))
  kernel: function(y, mean) dgamma(mean, y + 1, log = TRUE) + lgamma(y + 1)

require:
  - min(abs(limits - 1)) > 0.02
  - abs(ratio - 1) > 0.02

statement: |
  A water company counts a year's bursts in six districts, whose mains are lined with either cement ($x = 0$) or resin ($x = 1$).

  <<data.frame(District = 1:6, Lining = rep(c("cement", "resin"), each = 3), "Length (km)" = km, Bursts = bursts, check.names = FALSE)>>

  The count $y$ in a district with $t$ km of mains is Poisson with mean $t e^{a + bx}$, and districts are independent.

parts:
  - ask: Write one district's contribution to the log-likelihood in terms of $a$, $b$, $x$, $y$ and $t$. You may drop terms free of $a$ and $b$.
    type: formula
    variables: {a: [-2, -1], b: [-0.8, 0.8], x: [0, 1], y: [5, 40], t: [40, 160]}
    answer: y * (a + b * x + log(t)) - t * exp(a + b * x)
    up_to: constant
    in: [a, b]
    mistakes:
      - answer: y * (a + b * x) - exp(a + b * x)
        says: The length has gone missing from the mean.
    confirm: kernel(y, t * exp(a + b * x))
  - ask: Derive that district's contribution to the score for $b$, in the same symbols.
    type: formula
    variables: {a: [-2, -1], b: [-0.8, 0.8], x: [0, 1], y: [5, 40], t: [40, 160]}
    answer: x * (y - t * exp(a + b * x))
    mistakes:
      - answer: y - t * exp(a + b * x)
        says: That is the score for $a$.
    confirm: grad(function(u) kernel(y, t * exp(a + u * x)), b)
  - ask: Solve the two score equations to estimate the rate ratio $e^b$.
    answer: ratio
    mistakes:
      - answer: counts[2] / counts[1]
        says: That compares counts. The two linings cover different lengths of main.
      - answer: log(ratio)
        says: That is $b$ itself, the log of the rate ratio.
    confirm: exp(coef(by_software())[[2]])
  - ask: Use the information matrix to find a 95% Wald interval for $b$, and transform it into an interval for $e^b$.
    type: interval
    answer: limits
    tolerance: {decimals: 2}
    points: 2
    mistakes:
      - answer: ratio * exp(c(-1, 1) * z / sqrt(counts[2]))
        says: That treats $a$ as known. Invert the whole information matrix.
      - answer: log(limits)
        says: That is the interval for $b$. Exponentiate its ends.
    confirm: unname(exp(confint.default(by_software())[2, ]))
  - ask: What does the interval say about the number of bursts per km, at the 5% level?
    type: choice
    options:
      higher: It is higher with resin than with cement, by more than sampling error explains.
      lower: It is lower with resin than with cement, by more than sampling error explains.
      unclear: It could be the same with both, as the estimated difference is within sampling error.
    answer: verdict

solution: |
  **(a)** With $\mu = t e^{a + bx}$, the log-probability is $y \log \mu - \mu - \log y!$. Up to terms free of $a$ and $b$, this is
  $y(a + bx) - t e^{a + bx}$. In software, $\log t$ is an offset: a predictor with coefficient 1.

  **(b)** The derivative in $b$ is $x(y - \mu)$, and that in $a$ is $y - \mu$.

  **(c)** Summed over districts, the equations make the fitted total equal the observed total for each lining. So
  $e^{\hat a} = <<counts[1]>>/<<exposure[1]>>$ and $e^{\hat a + \hat b} = <<counts[2]>>/<<exposure[2]>>$, and their ratio is $e^{\hat b} = <<ratio>>$.

  **(d)** The information is $\sum \mu \, (1, x)^\top (1, x)$, which at the estimates is $<<matrix(c(sum(counts), rep(counts[2], 3)), 2)>>$. The last entry of its
  inverse is $1/<<counts[1]>> + 1/<<counts[2]>>$, so the standard error of $\hat b$ is <<se>>. The interval is
  $\exp(<<log(ratio)>> \pm 1.96 \times <<se>>)$, from <<round(limits[1], 2)>> to <<round(limits[2], 2)>>.

  **(e)** The estimated change is $100(e^{\hat b} - 1) = <<round(100 * (ratio - 1), 1)>>$ per cent. The interval
  <<c(higher = "lies above 1, so the rate is higher with resin", lower = "lies below 1, so the rate is lower with resin", unclear = "contains 1, so equal rates are not ruled out")[verdict]>>.
  Linings were not assigned at random, so this compares districts and need not measure the effect of relining.
