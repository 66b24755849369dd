title: A grid search for the seals never seen
topics: [mle-numerical]
level: intermediate

draw:
  seen: sample(45:95, 1)
  true_rate: runif(1, 0.9, 2.2)
  sightings: sample(1:12, seen, replace = TRUE, prob = dpois(1:12, true_rate))

steps:
  seals: data.frame(seal = 1:seen, sightings = sightings)
  total: sum(sightings)
  log_lik: function(lambda) total * log(lambda) - seen * lambda - seen * log(1 - exp(-lambda))
  coarse: c(0.5, 1.5, 2.5)
  coarse_fit: log_lik(coarse)
  rate: (49 + which.max(log_lik(50:300 / 100))) / 100
  chance_seen: 1 - exp(-rate)
  colony: seen / chance_seen

require:
  - rate > 0.6
  - rate < 2.6

data:
  seal-sightings.csv: seals

figures:
  profile:
    xlab: $\lambda$
    ylab: Log-likelihood
    layers:
      - {type: curve, y: log_lik(x), from: 0.5, to: 3}
      - {type: points, x: coarse, y: coarse_fit, style: 2, legend: Values in (b)}
      - {type: vline, x: rate, legend: Best grid point}

statement: |
  Volunteers photograph a colony of grey seals through one summer and recognise individuals by their markings. The number
  of sightings of each seal is Poisson with the same unknown mean $\lambda$, independently of the other seals. A seal with no
  sightings is never recorded, so the count $Y$ of a **recorded** seal has the zero-truncated distribution
  $$P(Y = y) = \frac{e^{-\lambda} \lambda^y}{y! \, (1 - e^{-\lambda})}, \qquad y = 1, 2, \ldots$$
  The file `seal-sightings.csv` has the counts for the $n = <<seen>>$ recorded seals. You will need software.
  Let $\ell(\lambda)$ be the natural logarithm of the likelihood, with the constant $-\sum \log y_i!$ left out.

parts:
  - ask: With $s = \sum y_i$, write $\ell(\lambda)$ for a general $n$.
    type: formula
    variables: {n: [10, 40], s: [45, 120], lambda: [0.3, 3]}
    answer: s * log(lambda) - n * lambda - n * log(1 - exp(-lambda))
    up_to: constant
    in: [lambda]
    mistakes:
      - answer: s * log(lambda) - n * lambda
        says: That is the ordinary Poisson log-likelihood. The factor $1 - e^{-\lambda}$ involves $\lambda$ and must stay.
      - answer: s * log(lambda) - n * lambda - log(1 - exp(-lambda))
        says: The factor $1 - e^{-\lambda}$ appears once for every recorded seal.
    confirm: n * log(dpois(1, lambda) / ppois(0, lambda, lower.tail = FALSE)) + (s - n) * log(2 * dpois(2, lambda) / dpois(1, lambda))
  - ask: The score equation has no elementary solution, so search. Begin by evaluating $\ell(0.5)$, $\ell(1.5)$ and $\ell(2.5)$.
    type: vector
    answer: coarse_fit
    tolerance: {decimals: 2}
    mistakes:
      - answer: coarse_fit - sum(log(factorial(sightings)))
        says: You kept the constant $-\sum \log y_i!$, which the question leaves out. It does not move the maximum.
        credit: 0.5
      - answer: total * log(coarse) - seen * coarse
        says: These values ignore the truncation at zero.
    confirm: sapply(coarse, function(m) sum(log(dpois(sightings, m) * factorial(sightings) / sum(dpois(1:40, m)))))
  - ask: Now evaluate $\ell$ on the grid $0.50, 0.51, \ldots, 3.00$. At which grid point $\hat\lambda$ is it highest?
    answer: rate
    tolerance: {decimals: 2}
    points: 2
    mistakes:
      - answer: total / seen
        says: The sample mean is the estimate for an ordinary Poisson sample. These data have had their zeros removed.
    confirm: uniroot(function(m) sum(1:40 * dpois(1:40, m)) / sum(dpois(1:40, m)) - mean(sightings), c(0.1, 5), tol = 1e-8)$root
    confirm_within: {abs: 0.006}
  - ask: >-
      Using $\hat\lambda$ from (c), estimate the size of the whole colony: the size for which the expected number of recorded
      seals equals $n$. Do not round to a whole number.
    answer: colony
    tolerance: {decimals: 1}
    unit: seals
    mistakes:
      - answer: seen * (1 + exp(-rate))
        says: The share never seen is a share of the whole colony, not of the recorded seals.
      - answer: colony - seen
        says: That is the number never seen. The colony includes the recorded seals too.
    confirm: uniroot(function(size) size * sum(dpois(1:40, rate)) - seen, c(1, 1000), tol = 1e-8)$root

solution: |
  **(a)** Each recorded seal contributes $y_i \log\lambda - \lambda - \log(1 - e^{-\lambda})$, so
  $$\ell(\lambda) = s \log\lambda - n\lambda - n \log(1 - e^{-\lambda}).$$

  **(b)** With $n = <<seen>>$ and $s = <<total>>$, the three values are $<<round(coarse_fit, 2)>>$.

  **(c)** In R:

  ```r
  y <- read.csv("seal-sightings.csv")$sightings
  loglik <- function(m) sum(y) * log(m) - length(y) * (m + log(1 - exp(-m)))
  loglik(c(0.5, 1.5, 2.5))
  grid <- seq(0.5, 3, by = 0.01)
  grid[which.max(loglik(grid))]
  ```

  This gives $\hat\lambda = <<round(rate, 2)>>$. The curve has one peak, so the exact maximum is within one grid step of it.
  The estimate is below the sample mean, <<round(total / seen, 2)>>, which is inflated because the zeros are missing.

  ![The log-likelihood curve, with the three values from (b) and its peak marked](profile)

  **(d)** A seal is recorded with probability $1 - e^{-\hat\lambda} = <<chance_seen>>$, so the colony has about
  $<<seen>>/<<chance_seen>> = <<round(colony, 1)>>$ seals, of which some <<round(colony - seen)>> were never photographed. If some
  seals are shyer than others, the model is wrong and this estimate will tend to be too low.
