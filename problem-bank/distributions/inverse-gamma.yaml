title: From a precision to a variance
topics: [transformations]
level: intermediate

draw:
  shape: sample(3:9, 1)
  rate: sample(6:60, 1)
  limit: signif(rate / qgamma(runif(1, 0.03, 0.25), shape), 2)
  asked: sample(1:3, 1)

hidden: [asked]

steps:
  peak: rate / (shape + 1)
  average: rate / (shape - 1)
  scaled: rate / limit
  noisy: 1 - ppois(shape - 1, scaled)
  summary_name: c("mean", "median", "mode")[asked]
  verdict: c("greater", "equal", "less")[asked]
  height: function(v) dinvgamma(v, shape, rate)

statement: |
  The precision $X$ of a randomly chosen pressure sensor is the reciprocal of the variance of its readings. Across sensors,
  $X$ has a gamma distribution with shape $a$ and **rate** $b$:
  $$f_X(x) = \frac{b^a}{\Gamma(a)} x^{a - 1} e^{-bx}, \qquad x > 0.$$
  The variance $V = 1/X$ is measured in pascals squared. In a formula, type $\Gamma(a)$ as `gamma(a)`.

parts:
  - ask: Use the inverse map to write the density of $V$ at $v > 0$, with its constant, in terms of $v$, $a$ and $b$.
    type: formula
    variables: {v: [0.5, 4], a: [2, 6], b: [1, 5]}
    answer: b^a / gamma(a) * v^(-a - 1) * exp(-b / v)
    points: 2
    mistakes:
      - answer: b^a / gamma(a) * v^(1 - a) * exp(-b / v)
        says: You substituted for $x$ but left out the derivative of the inverse map.
      - answer: -b^a / gamma(a) * v^(-a - 1) * exp(-b / v)
        says: A density cannot be negative. Take the absolute value of the derivative.
    confirm: grad(function(t) pgamma(1 / t, a, b, lower.tail = FALSE), v)
  - ask: From here on, $a = <<shape>>$ and $b = <<rate>>$. Find the mode of $V$.
    answer: peak
    unit: pascals squared
    mistakes:
      - answer: rate / (shape - 1)
        says: That is the reciprocal of the mode of $X$. The derivative of the inverse map moves the peak.
    confirm: optimize(function(v) dgamma(1 / v, shape, rate, log = TRUE) - 2 * log(v), c(0.1, 40), maximum = TRUE, tol = 1e-9)$maximum
  - ask: Find $E(V)$.
    answer: average
    unit: pascals squared
    mistakes:
      - answer: rate / shape
        says: That is $1/E(X)$, which is not the same as $E(1/X)$.
    confirm: integrate(function(x) dgamma(x, shape, rate) / x, 0, Inf)$value
  - ask: >-
      A sensor is rejected if $V > <<limit>>$. Find the probability of this. You may use software, or the fact that for a whole
      number $a$, $P(X \le x)$ is the chance that a Poisson count with mean $bx$ is at least $a$.
    type: probability
    answer: noisy
    mistakes:
      - answer: 1 - noisy
        says: Taking reciprocals reverses an inequality. A large variance is a small precision.
    confirm: 1 - integrate(height, 0, limit)$value
  - ask: How does the <<summary_name>> of $V$ compare with the reciprocal of the <<summary_name>> of $X$?
    type: choice
    shuffle: false
    options:
      less: The <<summary_name>> of $V$ is smaller.
      equal: The two are equal.
      greater: The <<summary_name>> of $V$ is larger.
    answer: verdict

solution: |
  **(a)** The inverse map is $x = 1/v$, with $|dx/dv| = 1/v^2$. So $V$ has the inverse gamma density
  $$f_V(v) = f_X(1/v) \cdot \frac{1}{v^2} = \frac{b^a}{\Gamma(a)} v^{-a - 1} e^{-b/v}.$$

  **(b)** The log density has derivative $-(a + 1)/v + b/v^2$, which is 0 at $v = b/(a + 1) = <<rate>>/<<shape + 1>> = <<peak>>$.

  **(c)** Dividing the gamma density by $x$ lowers its shape by 1, so
  $$E(V) = \frac{b^a}{\Gamma(a)} \cdot \frac{\Gamma(a - 1)}{b^{a - 1}} = \frac{b}{a - 1} = <<average>>.$$

  **(d)** $V > <<limit>>$ means $X < 1/<<limit>>$. With $m = <<rate>>/<<limit>> = <<scaled>>$, its probability is
  $$1 - \sum_{k=0}^{<<shape - 1>>} \frac{e^{-m} m^k}{k!} = <<noisy>>.$$
  In R it is `pgamma(1 / <<limit>>, shape = <<shape>>, rate = <<rate>>)`.

  **(e)** Only the median passes through the map: half of the sensors lie on each side of it on either scale. The mean of $V$,
  <<average>>, is larger than $1/E(X) = b/a = <<rate / shape>>$, because $1/x$ is convex. The mode of $V$, <<peak>>, is smaller than
  the reciprocal of the mode of $X$, $b/(a - 1)$, because the factor $1/v^2$ favours small values.
