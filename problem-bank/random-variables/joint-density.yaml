title: Marginals and conditionals from a joint density
topics: [joint-distributions]
level: intermediate

draw:
  # The polynomial factorises unless the last term adds something to its constant.
  terms: >-
    (function(u, v) c(u[1] * v[1], u[1] * v[2], u[2] * v[1], u[2] * v[2] + sample(0:1, 1) * sample(1:6, 1)))(
    c(sample(2:6, 1), sample(1:3, 1)), c(sample(2:6, 1), sample(1:3, 1)))
  x0: sample(1:9, 1) / 10
  y0: sample(3:8, 1) / 10

steps:
  volume: terms[1] / 4 + terms[2] / 2 + terms[3] / 2 + terms[4]
  constant: 1 / volume
  marginal_slope: terms[1] / 2 + terms[2]
  marginal_level: terms[3] / 2 + terms[4]
  slice_slope: terms[1] * x0 + terms[3]
  slice_level: terms[2] * x0 + terms[4]
  above: (slice_slope * (1 - y0^2) / 2 + slice_level * (1 - y0)) / (slice_slope / 2 + slice_level)
  verdict: if (terms[1] * terms[4] == terms[2] * terms[3]) "independent" else "dependent"
  verdict_words: >-
    c(independent = "They are equal, so the density factorises and the variables are independent.",
    dependent = "They differ, so the density does not factorise and the variables are dependent.")[verdict]
  shape: function(x, y) terms[1] * x * y + terms[2] * x + terms[3] * y + terms[4]
  slice: function(x, from) integrate(function(y) shape(x, y), from, 1)$value

statement: |
  At the end of winter, two reservoirs are filled to fractions $X$ and $Y$ of their capacities. A model gives them the joint density
  $$f(x, y) = k (<<terms[1]>> xy + <<terms[2]>> x + <<terms[3]>> y + <<terms[4]>>)$$
  for $0 \le x \le 1$ and $0 \le y \le 1$, and 0 elsewhere.

parts:
  - ask: Find the constant $k$.
    answer: constant
    mistakes:
      - answer: volume
        says: That is the integral when $k = 1$. The constant must scale it to 1.
      - answer: 1 / sum(terms)
        says: It is the integral of the density that must be 1, not its greatest value.
    confirm: 1 / integrate(function(x) sapply(x, function(at) slice(at, 0)), 0, 1)$value
  - ask: Write the marginal density $f_X(x)$ for $0 \le x \le 1$, in terms of $x$ and the symbol $k$.
    type: formula
    variables: {x: [0.05, 0.95], k: [0.02, 0.3]}
    answer: k * (marginal_slope * x + marginal_level)
    also:
      - (marginal_slope * x + marginal_level) / volume
    mistakes:
      - answer: k * ((terms[1] + terms[2]) * x + terms[3] + terms[4])
        says: That sets $y = 1$. To remove $y$, integrate over it.
    confirm: k * slice(x, 0)
  - ask: Write the conditional density $f(y \mid x)$ of $Y$ given $X = x$, as a formula without $k$.
    type: formula
    variables: {x: [0.05, 0.95], y: [0.05, 0.95]}
    answer: (terms[1] * x * y + terms[2] * x + terms[3] * y + terms[4]) / (marginal_slope * x + marginal_level)
    points: 2
    mistakes:
      - answer: (terms[1] * x * y + terms[2] * x + terms[3] * y + terms[4]) / ((terms[1] / 2 + terms[3]) * y + terms[2] / 2 + terms[4])
        says: That is $f(x \mid y)$. Divide by the marginal density of the variable that is given.
    confirm: shape(x, y) / slice(x, 0)
  - ask: Find $P(Y > <<y0>> \mid X = <<x0>>)$.
    type: probability
    answer: above
    points: 2
    mistakes:
      - answer: 1 - above
        says: That is the probability that $Y$ is below the level.
      - answer: 1 - y0
        says: That would be right if $Y$ were uniform, but its conditional density slopes.
    confirm: slice(x0, y0) / slice(x0, 0)
  - ask: Are $X$ and $Y$ independent in this model?
    type: choice
    options:
      independent: Yes, because the conditional density of $Y$ is the same for every $x$.
      dependent: No, because the conditional density of $Y$ is not the same for every $x$.
    answer: verdict

solution: |
  **(a)** Over the unit square, $xy$ integrates to $1/4$, and $x$ and $y$ each integrate to $1/2$. So
  $$1 = k \left(\frac{<<terms[1]>>}{4} + \frac{<<terms[2]>>}{2} + \frac{<<terms[3]>>}{2} + <<terms[4]>>\right) = <<volume>> k,$$
  and $k = <<constant>>$.

  **(b)** Integrate out $y$:
  $$f_X(x) = \int_0^1 f(x, y) \, dy = k (<<marginal_slope>> x + <<marginal_level>>).$$

  **(c)** Divide the joint density by the marginal, and $k$ cancels:
  $$f(y \mid x) = \frac{<<terms[1]>> xy + <<terms[2]>> x + <<terms[3]>> y + <<terms[4]>>}{<<marginal_slope>> x + <<marginal_level>>}.$$

  **(d)** Put $x = <<x0>>$ and integrate:
  $$\int_{<<y0>>}^1 \frac{<<slice_slope>> y + <<slice_level>>}{<<slice_slope / 2 + slice_level>>} \, dy = <<above>>.$$

  **(e)** The numerator in (c) is $(<<terms[1]>> y + <<terms[2]>>) x + (<<terms[3]>> y + <<terms[4]>>)$. It splits into a
  function of $x$ times a function of $y$ exactly when the two brackets are proportional. To check, compare
  $<<terms[1]>> \times <<terms[4]>> = <<terms[1] * terms[4]>>$ with $<<terms[2]>> \times <<terms[3]>> = <<terms[2] * terms[3]>>$.
  <<verdict_words>>
