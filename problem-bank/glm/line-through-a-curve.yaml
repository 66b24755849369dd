title: What a linear probability model estimates
topics: [linear-probability]
level: graduate

draw:
  power: sample(c(13:18, 23:28), 1) / 10
  top: sample(55:95, 1) / 100
  point: sample(50:90, 1) / 100

steps:
  slope: 6 * top * power / ((power + 1) * (power + 2))
  line: c(top / (power + 1) - slope / 2, slope)
  negative: -line[1] / line[2]
  truth: top * point^power
  mse: truth * (1 - truth) + (truth - line[1] - line[2] * point)^2
  best: >-
    function(h, k) solve(matrix(c(1, 1 / 2, 1 / 2, 1 / 3), 2), sapply(0:1, function(j) integrate(function(x) h * x^(k + j), 0, 1, rel.tol = 1e-11)$value))

statement: |
  In a fatigue test, each specimen is loaded to a fraction $x$ of the rig's capacity, with $x$ uniform on $(0, 1)$. It cracks ($y = 1$) with
  probability $h x^k$, where $0 < h \le 1$ and $k > 1$, and otherwise $y = 0$. An engineer who does not know this regresses $y$ on $x$ by
  ordinary least squares, with an intercept. As the sample grows, the fitted line converges to $a + bx$.

parts:
  - ask: Derive $b$ in terms of $h$ and $k$.
    type: formula
    variables: {h: [0.4, 1], k: [1.2, 4]}
    answer: 6 * h * k / ((k + 1) * (k + 2))
    points: 2
    mistakes:
      - answer: 3 * h / (k + 2)
        says: That is the slope of a line through the origin. With an intercept, use the covariance and the variance.
      - answer: h * k / 2^(k - 1)
        says: That is the slope of the true curve at the mean load, which least squares does not estimate.
    confirm: best(h, k)[2]
  - ask: From here on, $h = <<top>>$ and $k = <<power>>$. Find $a$ and $b$, in that order.
    type: vector
    answer: line
    mistakes:
      - answer: c(top / 2^power - slope / 2, slope)
        says: The line passes through the mean of $y$, which is not the probability at the mean of $x$.
    confirm: best(top, power)
  - ask: What proportion of specimens get a negative predicted probability from the limiting line?
    type: probability
    answer: negative
    mistakes:
      - answer: -line[1]
        says: That is how far below 0 the line starts. Find the load at which it crosses 0.
    confirm: uniroot(function(x) sum(best(top, power) * c(1, x)), c(0, 1), tol = 1e-9)$root
  - ask: >-
      Weights for a second fit might be estimated from the squared residuals $(y - a - bx)^2$. Find the expected squared residual at
      $x = <<point>>$.
    answer: mse
    tolerance: {decimals: 4}
    mistakes:
      - answer: (line[1] + line[2] * point) * (1 - line[1] - line[2] * point)
        says: That would be right if the line were the true probability. Average over the true distribution of $y$.
    confirm: sum(dbinom(0:1, 1, truth) * (0:1 - sum(best(top, power) * c(1, point)))^2)
  - ask: The engineer reports $b$ as the average marginal effect, the mean over specimens of the true curve's derivative. How does it err?
    type: choice
    options:
      over: It is too large, as it gives extra weight to the curve's slope at middling loads.
      under: It is too small, as it gives extra weight to the curve's slope at middling loads.
    answer: if (slope > top) "over" else "under"

solution: |
  **(a)** The limit is $\operatorname{Cov}(x, y)/\operatorname{Var}(x)$. Conditioning on $x$ gives $E(y) = h/(k + 1)$ and $E(xy) = h/(k + 2)$,
  and $\operatorname{Var}(x) = 1/12$. So
  $$b = 12 h \left[ \frac{1}{k + 2} - \frac{1}{2(k + 1)} \right] = \frac{6hk}{(k + 1)(k + 2)}.$$

  **(b)** $b = <<slope>>$, and $a = E(y) - b/2 = <<top / (power + 1)>> - <<slope / 2>> = <<line[1]>>$.

  **(c)** The line is negative for $x < -a/b = (k - 1)/(3k) = <<negative>>$. As $x$ is uniform, that is also the proportion. More data do not
  remove these predictions.

  **(d)** The true probability is $p = <<truth>>$, and the line gives <<line[1] + line[2] * point>>. The expected squared residual is the
  variance plus the squared error of the line: $p(1 - p) + (p - a - bx)^2 = <<mse>>$.

  **(e)** The average marginal effect is $\int_0^1 p'(x) \, dx = h = <<top>>$, so $b$ is too <<if (slope > top) "large" else "small">>.
  Integrating by parts shows that $b = \int_0^1 6x(1 - x) \, p'(x) \, dx$, a weighted average that favours middling loads. It exceeds
  $h$ when $1 < k < 2$, and falls short when $k > 2$.
