title: A logistic dose–response curve from grouped data
topics: [logistic]
level: graduate

draw:
  exposed: sample(35:60, 6, replace = TRUE)
  middle: runif(1, 2.1, 3.2)
  steep: runif(1, 0.7, 1.1)
  batch: sample(c(0, 0.75), 1)
  killed: rbinom(6, exposed, plogis(steep * (0:5 - middle) + batch * sample(c(-1, -1, -1, 1, 1, 1))))

steps:
  assay: data.frame(dose = 2^(0:5), x = 0:5, exposed, killed)
  fit: glm(cbind(killed, exposed - killed) ~ x, family = binomial, data = assay)
  b: unname(coef(fit))
  V: unname(vcov(fit))
  m: -b[1] / b[2]
  se: sqrt(V[1, 1] + 2 * m * V[1, 2] + m^2 * V[2, 2]) / b[2]
  median_dose: c(m, se)
  dev: deviance(fit)
  minus_loglik: function(eta) -sum(dbinom(killed, exposed, plogis(eta), log = TRUE))
  direct: function(o) c(o$par[1], sqrt(solve(o$hessian)[1, 1]))

require:
  - abs(dev - qchisq(0.95, 4)) > 0.2
  - b[2] > 0.4

data:
  larvicide-assay.csv: assay

statement: |
  Six batches of mosquito larvae are exposed to a larvicide. The `dose` is in µg per litre, and $x = \log_2(\text{dose})$. The data are
  also in `larvicide-assay.csv`, and you will need software.

  <<assay>>

  Of $n$ larvae exposed at $x$, the number killed $y$ is modelled as binomial with probability $p$, where $\log[p/(1 - p)] = a + bx$.
  Batches are independent, and $\log$ is the natural logarithm.

parts:
  - ask: Write one batch's contribution to the log-likelihood in terms of $a$, $b$, $x$, $y$ and $n$. You may drop terms free of $a$ and $b$.
    type: formula
    variables: {a: [-3, -1], b: [0.4, 1.2], x: [0.5, 4], y: [2, 20], n: [30, 60]}
    answer: y * (a + b * x) - n * log(1 + exp(a + b * x))
    up_to: constant
    in: [a, b]
    mistakes:
      - answer: y * (a + b * x) - log(1 + exp(a + b * x))
        says: That treats the batch as one trial. Each of its larvae contributes a factor.
    confirm: dbeta(plogis(a + b * x), y + 1, n - y + 1, log = TRUE) + lbeta(y + 1, n - y + 1)
  - ask: Derive that batch's contribution to the score for $b$, in the same symbols.
    type: formula
    variables: {a: [-3, -1], b: [0.4, 1.2], x: [0.5, 4], y: [2, 20], n: [30, 60]}
    answer: x * (y - n / (1 + exp(-a - b * x)))
    mistakes:
      - answer: y - n / (1 + exp(-a - b * x))
        says: That is the score for $a$. The chain rule gives another factor for $b$.
    confirm: grad(function(u) dbeta(plogis(a + u * x), y + 1, n - y + 1, log = TRUE), b)
  - ask: Find the maximum-likelihood estimates of $a$ and $b$, in that order.
    type: vector
    answer: b
    tolerance: {decimals: 2}
    mistakes:
      - answer: unname(coef(glm(cbind(killed, exposed) ~ x, family = binomial, data = assay)))
        says: The second column of a binomial response holds the survivors, not the number exposed.
    confirm: optim(c(-2, 1), function(u) minus_loglik(u[1] + u[2] * (0:5)))$par
  - ask: >-
      Estimate the value of $x$ at which half the larvae die, and find its standard error by the delta method, using the inverse
      information at the estimates. Give both, in that order.
    type: vector
    answer: median_dose
    tolerance: {rel: 0.015}
    points: 2
    mistakes:
      - answer: c(m, sqrt(V[1, 1] + m^2 * V[2, 2]) / b[2])
        says: The two estimates are strongly correlated, so their covariance cannot be left out.
    confirm: direct(optim(c(2.5, 1), function(u) minus_loglik(u[2] * (0:5 - u[1])), hessian = TRUE))
  - ask: Test the model's fit at the 5% level, using its residual deviance. What follows?
    type: choice
    options:
      poor: There is evidence of lack of fit, so the standard error in (d) should not be trusted.
      fine: There is no evidence of lack of fit, so the standard error in (d) may be used as it is.
    answer: if (dev > qchisq(0.95, 4)) "poor" else "fine"

solution: |
  **(a)** Apart from the binomial coefficient, the contribution is $y \log p + (n - y) \log(1 - p)$. As
  $1 - p = 1/(1 + e^{a + bx})$, this is $y(a + bx) - n \log(1 + e^{a + bx})$.

  **(b)** Its derivative in $b$ is $x[y - n e^{a + bx}/(1 + e^{a + bx})] = x(y - np)$. At the maximum, the residuals $y - n\hat p$ are
  orthogonal to each predictor.

  **(c)** The fit gives $\hat a = <<b[1]>>$ and $\hat b = <<b[2]>>$. Doubling the dose multiplies the odds of death by <<signif(exp(b[2]), 3)>>.

  ```r
  assay <- read.csv("larvicide-assay.csv")
  fit <- glm(cbind(killed, exposed - killed) ~ x, family = binomial, data = assay)
  coef(fit); vcov(fit); deviance(fit)
  ```

  **(d)** The log-odds are 0 at $m = -\hat a/\hat b = <<m>>$, a dose of <<signif(2^m, 3)>> µg per litre. The gradient of $m$ is
  $g = -(1, m)^\top/\hat b$, and the inverse information is $V = <<V>>$. So the standard error is $\sqrt{g^\top V g} = <<se>>$.

  **(e)** The deviance is <<dev>> on $6 - 2 = 4$ degrees of freedom, against a 5% point of 9.488.
  <<if (dev > qchisq(0.95, 4)) "The model is rejected: either the curve has the wrong shape or batches vary more than the binomial allows." else "The model is not rejected.">>
  This test needs grouped data. With one trial to a row, the deviance is not approximately chi-square.
