title: Conditioning on an upstream gauge
topics: [multivariate-normal]
level: graduate

draw:
  mean_x: sample(120:190, 1)
  mean_y: sample(200:280, 1)
  sd_x: sample(12:24, 1)
  sd_y: sample(26:40, 1)
  covariance: 5 * round(runif(1, 0.5, 0.88) * sd_x * sd_y / 5)
  margin: mean_y - mean_x + round(runif(1, 0.4, 1.8) * sqrt(sd_x^2 + sd_y^2 - 2 * covariance))
  reading: mean_x + round(runif(1, 0.7, 2) * sd_x)
  alarm: mean_y + round(covariance / sd_x^2 * (reading - mean_x) + runif(1, 0.2, 1.8) * sqrt(sd_y^2 - covariance^2 / sd_x^2))
  var_x: sd_x^2
  var_y: sd_y^2
  asked: sample(1:3, 1)

hidden: [asked]

steps:
  sigma: matrix(c(var_x, covariance, covariance, var_y), 2)
  var_gap: var_x + var_y - 2 * covariance
  z_gap: (margin - (mean_y - mean_x)) / sqrt(var_gap)
  wide: 1 - pnorm(z_gap)
  slope: covariance / var_x
  given_mean: mean_y + slope * (reading - mean_x)
  given_var: var_y - covariance^2 / var_x
  given: c(given_mean, given_var)
  z_alarm: (alarm - given[1]) / sqrt(given[2])
  flood: 1 - pnorm(z_alarm)
  top: c(covariance, var_y, covariance)[asked]
  bottom: c(var_x, covariance, var_y)[asked]
  verdict: c("independent", "negative", "positive")[asked]
  slice: function(y) exp(-(solve(sigma)[2, 2] * (y - mean_y)^2 + 2 * solve(sigma)[1, 2] * (y - mean_y) * (reading - mean_x)) / 2)
  over_slice: function(g, from) integrate(function(y) g(y) * slice(y), from, mean_y + 300)$value / integrate(slice, mean_y - 200, mean_y + 300)$value

statement: |
  On a winter day, the depths of a river at an upstream gauge, $X$, and at a town downstream, $Y$, in centimetres, are
  bivariate normal with mean vector and covariance matrix
  $$\boldsymbol{\mu} = \begin{bmatrix} <<mean_x>> \\ <<mean_y>> \end{bmatrix}, \qquad
  \Sigma = \begin{bmatrix} <<var_x>> & <<covariance>> \\ <<covariance>> & <<var_y>> \end{bmatrix}.$$

parts:
  - ask: >-
      A standardised pair $(U, V)$ is bivariate normal with means 0, variances 1 and correlation $\rho$. Write its joint
      density, with its constant, in terms of $u$, $v$ and $\rho$.
    type: formula
    variables: {u: [-1.5, 1.5], v: [-1.5, 1.5], rho: [0.2, 0.8]}
    answer: exp(-(u^2 - 2 * rho * u * v + v^2) / (2 * (1 - rho^2))) / (2 * pi * sqrt(1 - rho^2))
    mistakes:
      - answer: exp(-(u^2 + 2 * rho * u * v + v^2) / 2) / (2 * pi * sqrt(1 - rho^2))
        says: The quadratic form uses the inverse of the covariance matrix, not the matrix itself.
      - answer: exp(-(u^2 - 2 * rho * u * v + v^2) / (2 * (1 - rho^2))) / (2 * pi * (1 - rho^2))
        says: The constant holds the square root of the determinant.
    confirm: dnorm(u) * dnorm(v, rho * u, sqrt(1 - rho^2))
  - ask: Find the probability that the river is more than <<margin>> cm deeper at the town than upstream.
    type: probability
    answer: wide
    tolerance: {decimals: 3}
    mistakes:
      - answer: 1 - pnorm(margin, mean_y - mean_x, sqrt(var_x + var_y))
        says: The two depths are not independent. The variance of their difference has a covariance term.
    confirm: integrate(function(x) dnorm(x, mean_x, sd_x) * pnorm(x + margin, mean_y + slope * (x - mean_x), sqrt(given_var), lower.tail = FALSE), mean_x - 8 * sd_x, mean_x + 8 * sd_x)$value
  - ask: The upstream gauge reads <<reading>> cm. Find the conditional mean and the conditional **variance** of $Y$, in that order.
    type: vector
    answer: given
    tolerance: {decimals: 1}
    points: 2
    mistakes:
      - answer: c(given_mean, var_y)
        says: Knowing the upstream depth also reduces the variance.
        credit: 0.5
      - answer: c(mean_y + covariance / var_y * (reading - mean_x), given_var)
        says: The slope divides the covariance by the variance of the depth that is known.
        credit: 0.5
    confirm: (function(m) c(m, over_slice(function(y) (y - m)^2, mean_y - 200)))(over_slice(identity, mean_y - 200))
  - ask: Given that reading, find the probability that the depth at the town exceeds the warning level of <<alarm>> cm.
    type: probability
    answer: flood
    tolerance: {decimals: 3}
    mistakes:
      - answer: 1 - pnorm(alarm, given_mean, sqrt(var_y))
        says: Use the conditional standard deviation along with the conditional mean.
    confirm: over_slice(function(y) 1, alarm)
  - ask: Let $R = Y - \frac{<<top>>}{<<bottom>>} X$. How is $R$ related to $X$?
    type: choice
    options:
      independent: They are independent.
      negative: They are negatively correlated.
      positive: They are positively correlated.
    answer: verdict

solution: |
  **(a)** The covariance matrix has determinant $1 - \rho^2$, and its inverse is
  $\frac{1}{1 - \rho^2}\begin{bmatrix} 1 & -\rho \\ -\rho & 1 \end{bmatrix}$. So
  $$f(u, v) = \frac{1}{2\pi\sqrt{1 - \rho^2}} \exp\left(-\frac{u^2 - 2\rho uv + v^2}{2(1 - \rho^2)}\right).$$

  **(b)** Every linear combination of $X$ and $Y$ is normal. $Y - X$ has mean <<mean_y - mean_x>> and variance
  $<<var_y>> + <<var_x>> - 2 \times <<covariance>> = <<var_gap>>$. So $z = <<z_gap>>$, and $1 - \Phi(z) = <<wide>>$.

  **(c)** Completing the square in (a) shows that $V$ given $U = u$ is normal with mean $\rho u$ and variance $1 - \rho^2$. In centimetres,
  $$E(Y \mid X = <<reading>>) = <<mean_y>> + \frac{<<covariance>>}{<<var_x>>}(<<reading>> - <<mean_x>>) = <<given_mean>>,$$
  $$\operatorname{Var}(Y \mid X = <<reading>>) = <<var_y>> - \frac{<<covariance>>^2}{<<var_x>>} = <<given_var>>.$$

  **(d)** $z = (<<alarm>> - <<given_mean>>)/\sqrt{<<given_var>>} = <<z_alarm>>$, and $1 - \Phi(z) = <<flood>>$. Without the
  reading, the probability would be <<signif(1 - pnorm(alarm, mean_y, sqrt(var_y)), 2)>>.

  **(e)** $\operatorname{Cov}(R, X) = <<covariance>> - \frac{<<top>>}{<<bottom>>} \times <<var_x>> = <<round(covariance - top * var_x / bottom, 1)>>$, so they are
  <<c("independent", "negatively correlated", "positively correlated")[asked]>>.
  The covariance of $Y - cX$ with $X$ is 0 only when $c$ is the slope in (c). Because the two are jointly normal, they are then independent as well as uncorrelated.
