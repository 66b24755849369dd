title: Recovering a latent scale from a probit
topics: [probit]
level: graduate

draw:
  price_coef: -sample(28:60, 1) / 1000
  constant: round(-price_coef * runif(1, 22, 40), 3)
  near_coef: sample(300:700, 1) / 1000
  offers: sample(4:9, 1) * 5 + c(0, 10)

steps:
  spread: -1 / price_coef
  latent: c(constant, near_coef, 1) * spread
  z: constant + near_coef + price_coef * offers[1]
  agree: pnorm(z)
  effect: 100 * price_coef * dnorm(z)
  revenue: offers * pnorm(constant + near_coef + price_coef * offers)
  index: function(t, d) constant + near_coef * d + price_coef * t
  crossing: function(p, d) uniroot(function(t) pnorm(index(t, d)) - p, c(-200, 300), tol = 1e-10)$root
  above: function(t, m, s) integrate(function(v) dnorm(v, m, s), t, m + 12 * s)$value

require:
  - abs(revenue[2] / revenue[1] - 1) > 0.01
  - abs(z) > 0.05 && abs(z) < 2

statement: |
  A survey asks each household whether it would pay $t$ pounds a year to restore a river, with $t$ assigned at random. Let $d$ be 1 for
  a household near the river and 0 otherwise. A household says yes if its unobserved valuation
  $$y^* = \mu + \gamma d + \sigma \varepsilon, \qquad \varepsilon \text{ standard normal},$$
  exceeds $t$. A probit regression of the answers gives
  $$\hat P(\text{yes}) = \Phi(<<constant>> + <<near_coef>> d + <<price_coef>> t).$$

parts:
  - ask: Derive $P(\text{yes})$ in terms of $\mu$, $\gamma$, $\sigma$, $d$ and $t$. Type `pnorm` for $\Phi$.
    type: formula
    variables: {mu: [20, 40], gamma: [5, 15], sigma: [15, 30], d: [0, 1], t: [15, 55]}
    answer: pnorm((mu + gamma * d - t) / sigma)
    mistakes:
      - answer: pnorm((t - mu - gamma * d) / sigma)
        says: That is the probability that the valuation is below the price.
    confirm: above(t, mu + gamma * d, sigma)
  - ask: Estimate $\mu$, $\gamma$ and $\sigma$, in that order.
    type: vector
    answer: latent
    unit: pounds
    points: 2
    mistakes:
      - answer: c(constant, near_coef, 1)
        says: The scale need not be fixed at 1 here. The price has a known coefficient in the latent comparison.
    confirm: c(crossing(0.5, 0), crossing(0.5, 1) - crossing(0.5, 0), crossing(pnorm(-1), 0) - crossing(0.5, 0))
  - ask: Estimate the probability that a household near the river says yes to £<<offers[1]>>.
    type: probability
    answer: agree
    mistakes:
      - answer: plogis(z)
        says: That uses the logistic distribution function. A probit uses the normal one.
    confirm: above(offers[1], crossing(0.5, 1), spread)
  - ask: For that household and price, find the derivative of the probability with respect to $t$, in percentage points per pound.
    answer: effect
    unit: percentage points per pound
    mistakes:
      - answer: 100 * price_coef
        says: The coefficient is the slope of the index. The chain rule brings in another factor.
      - answer: 100 * price_coef * agree * (1 - agree)
        says: The factor $p(1 - p)$ belongs to the logit model.
    confirm: 100 * grad(function(t) pnorm(index(t, 1)), offers[1])
  - ask: >-
      A trust will ask households near the river for either £<<offers[1]>> or £<<offers[2]>> a year. If those who would say yes pay, and the
      rest pay nothing, which request raises more?
    type: choice
    options:
      lower: The lower one, because the extra households outweigh the smaller payment.
      higher: The higher one, because the larger payment outweighs the households lost.
    answer: if (revenue[1] > revenue[2]) "lower" else "higher"

solution: |
  **(a)** $P(y^* > t) = P[\varepsilon > (t - \mu - \gamma d)/\sigma] = \Phi[(\mu + \gamma d - t)/\sigma]$, by the symmetry of the normal.

  **(b)** The probit coefficients estimate $\mu/\sigma$, $\gamma/\sigma$ and $-1/\sigma$. Usually only such ratios are identified, but here
  the last fixes the scale: $\hat\sigma = 1/<<-price_coef>> = <<spread>>$. Multiplying the others by it gives $\hat\mu = <<latent[1]>>$ and
  $\hat\gamma = <<latent[2]>>$ pounds.

  **(c)** The index is $z = <<constant>> + <<near_coef>> - <<-price_coef>> \times <<offers[1]>> = <<z>>$, and $\Phi(z) = <<agree>>$.

  **(d)** The derivative is $-\phi(z)/\hat\sigma = <<price_coef>> \times <<dnorm(z)>>$, or $<<effect>>$ percentage points per pound. It is
  minus the density of valuations at that price.

  **(e)** The expected payment per household is $t \, P(\text{yes})$: £<<round(revenue[1], 2)>> at the lower request and
  £<<round(revenue[2], 2)>> at the higher. So the <<if (revenue[1] > revenue[2]) "lower" else "higher">> one raises more.
