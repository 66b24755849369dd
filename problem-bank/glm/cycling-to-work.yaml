title: Marginal effects in a probit model
topics: [probit]
level: graduate

draw:
  n: sample(85:100, 1)
  distance: round(runif(n, 1, 14), 1)
  lane: rbinom(n, 1, 0.45)
  cycles: as.numeric(runif(1, 0.5, 1.3) - runif(1, 0.16, 0.26) * distance + runif(1, 0.7, 1.2) * lane + rnorm(n) > 0)
  rescaled: sample(c("unit", "noise", "sign"), 1)

steps:
  staff: data.frame(cycles, distance, lane)
  fit: glm(cycles ~ distance + lane, family = binomial(link = "probit"), data = staff)
  b: unname(coef(fit))
  centre: c(mean(distance), mean(lane))
  z: b[1] + b[2] * centre[1] + b[3] * centre[2]
  at_mean: dnorm(z) * b[2]
  without: b[1] + b[2] * centre[1]
  change: pnorm(without + b[3]) - pnorm(without)
  chance: function(x, l) unname(predict(fit, data.frame(distance = x, lane = l), type = "response"))

hidden: [rescaled]

require:
  - b[2] < -0.1 && b[2] > -0.4
  - b[3] > 0.3

data:
  cycle-commuters.csv: staff

statement: |
  For <<n>> employees, `cycle-commuters.csv` records whether each `cycles` to work (1) or not (0), the `distance` in km, and whether the
  route has a cycle `lane` (1) or not (0). An employee cycles when the latent net benefit
  $$y^* = \eta + \varepsilon, \qquad \eta = \beta_0 + \beta_1 \, \text{distance} + \beta_2 \, \text{lane},$$
  is positive, where the errors are independent and standard normal. You will need software.

parts:
  - ask: >-
      Derive $E(\varepsilon \mid \text{does not cycle})$ in terms of $\eta$. It is also that employee's contribution to the score for $\beta_0$.
      Type `dnorm` for $\phi$ and `pnorm` for $\Phi$.
    type: formula
    variables: {eta: [-1.5, 1.5]}
    answer: -dnorm(eta) / pnorm(-eta)
    mistakes:
      - answer: dnorm(eta) / pnorm(eta)
        says: That is the conditional mean for an employee who does cycle.
      - answer: -dnorm(eta)
        says: Divide by the probability of the event that you condition on.
    confirm: grad(function(u) log(1 - pnorm(u)), eta)
  - ask: Give the maximum-likelihood estimates of $\beta_0$, $\beta_1$ and $\beta_2$, in that order.
    type: vector
    answer: b
    tolerance: {abs: 0.005}
    mistakes:
      - answer: unname(coef(glm(cycles ~ distance + lane, family = binomial, data = staff)))
        says: Those are logit coefficients. Normal errors give the probit link.
    confirm: optim(c(1, -0.2, 1), function(u) -sum(pnorm((2 * cycles - 1) * (u[1] + u[2] * distance + u[3] * lane), log.p = TRUE)))$par
  - ask: >-
      Find the marginal effect of distance at the mean: the derivative of the probability of cycling, with both predictors at their
      sample means.
    answer: at_mean
    tolerance: {decimals: 4}
    unit: per km
    mistakes:
      - answer: mean(dnorm(predict(fit))) * b[2]
        says: That is the average marginal effect. Average the predictors first, and then evaluate the density.
    confirm: (chance(centre[1] + 0.001, centre[2]) - chance(centre[1] - 0.001, centre[2])) / 0.002
  - ask: At the mean distance, find the predicted probability of cycling with a lane minus that without one.
    answer: change
    tolerance: {decimals: 3}
    mistakes:
      - answer: dnorm(z) * b[3]
        says: That is a derivative. A dummy jumps from 0 to 1, so take the difference of two predictions.
    confirm: integrate(function(l) b[3] * dnorm(without + b[3] * l), 0, 1)$value
  - ask: >-
      Suppose that the model were refitted
      <<c(unit = "with distance in miles", noise = "assuming that the errors have standard deviation 2", sign = "after adding 5 km to every distance")[rescaled]>>.
      What would happen to the estimate of $\beta_1$ and to the marginal effect in (c)?
    type: choice
    options:
      unit: Both would change, by the same factor.
      noise: The coefficient would change, but the marginal effect would not.
      sign: Neither of them would change.
    answer: rescaled

solution: |
  **(a)** Not cycling means $\varepsilon \le -\eta$. As $\phi'(u) = -u\phi(u)$,
  $$E(\varepsilon \mid \varepsilon \le -\eta) = \frac{1}{\Phi(-\eta)} \int_{-\infty}^{-\eta} u \phi(u) \, du = -\frac{\phi(\eta)}{\Phi(-\eta)},$$
  which is the derivative of $\log \Phi(-\eta)$. So the score equations make the expected latent errors orthogonal to the predictors.

  **(b)** The estimates are <<b>>.

  ```r
  staff <- read.csv("cycle-commuters.csv")
  b <- coef(glm(cycles ~ distance + lane, family = binomial(link = "probit"), data = staff))
  dnorm(sum(b * c(1, mean(staff$distance), mean(staff$lane)))) * b[2]
  diff(pnorm(b[1] + b[2] * mean(staff$distance) + b[3] * 0:1))
  ```

  **(c)** The means are <<centre[1]>> km and <<centre[2]>>, where the index is $<<z>>$. The effect is
  $\phi(<<z>>) \times <<b[2]>> = <<at_mean>>$ per km.

  **(d)** $\Phi(<<without + b[3]>>) - \Phi(<<without>>) = <<pnorm(without + b[3])>> - <<pnorm(without)>> = <<change>>$.

  **(e)** <<c(unit = "Both are rates per unit of distance, so both are multiplied by 1.609, the number of kilometres in a mile.", noise = "The data identify only each coefficient divided by the standard deviation of the errors. Every coefficient doubles, while probabilities and marginal effects stay as they were.", sign = "The intercept absorbs the shift. The slope and the index at the mean are as they were, and so is the marginal effect.")[rescaled]>>
