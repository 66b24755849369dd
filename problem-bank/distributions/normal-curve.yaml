title: The shape of the normal curve
topics: [multivariate-normal]
level: intermediate

draw:
  centre: sample(180:420, 1) / 10
  centre_y: sample(40:90, 1) / 10
  variances: c(sample(15:160, 1) / 10, sample(20:95, 1) / 100)
  at_x: round(centre + sample(c(-1, 1), 1) * runif(1, 0.4, 1.6) * sqrt(variances[1]), 1)
  at_y: round(centre_y + sample(c(-1, 1), 1) * runif(1, 0.4, 1.6) * sqrt(variances[2]), 1)
  other_x: round(centre + sample(c(-1, 1), 1) * runif(1, 0.6, 2.3) * sqrt(variances[1]), 1)

steps:
  spread: sqrt(variances[1])
  spread_y: sqrt(variances[2])
  height: 1 / (spread * sqrt(2 * pi))
  bends: c(centre - spread, centre + spread)
  z_x: (at_x - centre) / spread
  z_y: (at_y - centre_y) / spread_y
  distance: z_x^2 + z_y^2
  joint: exp(-distance / 2) / (2 * pi * spread * spread_y)
  other_distance: ((other_x - centre) / spread)^2
  verdict: if (other_distance < distance) "higher" else "lower"
  slope: function(x) (dnorm(x + 1e-3, centre, spread) - dnorm(x - 1e-3, centre, spread)) / 2e-3

require:
  - abs(other_distance - distance) > 0.1

figures:
  bell:
    xlab: Length (mm)
    ylab: Density
    xlim: centre + c(-3.5, 3.5) * spread
    layers:
      - {type: curve, y: "dnorm(x, centre, spread)"}
      - {type: points, x: bends, y: "dnorm(bends, centre, spread)", legend: Points of inflection, style: 2}

statement: |
  A normal variable with mean $\mu$ and standard deviation $\sigma$ has density
  $$f(x) = \frac{1}{\sigma\sqrt{2\pi}} \exp\left(-\frac{(x - \mu)^2}{2\sigma^2}\right).$$
  The length $X$ of a wood chip from a mill, in millimetres, is normal with mean <<centre>> and **variance** <<variances[1]>>.
  Its thickness $Y$ is independent of its length, and normal with mean <<centre_y>> and **variance** <<variances[2]>>.

parts:
  - ask: The second derivative can be written $f''(x) = g(x) f(x)$. Write $g(x)$ in terms of $x$, $\mu$ and $\sigma$.
    type: formula
    variables: {x: [3, 6], mu: [0.5, 2.5], sigma: [1.2, 3]}
    answer: ((x - mu)^2 - sigma^2) / sigma^4
    points: 2
    mistakes:
      - answer: (x - mu)^2 / sigma^4
        says: The first derivative is a product, and both of its factors depend on $x$.
      - answer: -(x - mu) / sigma^2
        says: That is the factor in the first derivative.
    confirm: (dnorm(x + 1e-3, mu, sigma) - 2 * dnorm(x, mu, sigma) + dnorm(x - 1e-3, mu, sigma)) / 1e-6 / dnorm(x, mu, sigma)
    confirm_within: {abs: 0.0001}
  - ask: Find the height of the density of $X$ at its peak.
    answer: height
    unit: per mm
    mistakes:
      - answer: 1 / (variances[1] * sqrt(2 * pi))
        says: You used the variance where the density has the standard deviation.
    confirm: 1 / integrate(function(x) exp(-x^2 / (2 * variances[1])), -Inf, Inf)$value
  - ask: Find the two lengths at which the density of $X$ has a point of inflection, the smaller first.
    type: vector
    answer: bends
    tolerance: {decimals: 2}
    mistakes:
      - answer: centre + c(-1, 1) * variances[1]
        says: Setting the second derivative to 0 gives a squared distance from the mean. Take its root.
    confirm: c(optimize(slope, centre - c(3 * spread, 0), maximum = TRUE, tol = 1e-8)$maximum, optimize(slope, centre + c(0, 3 * spread), tol = 1e-8)$minimum)
  - ask: Find the joint density of $(X, Y)$ at $(<<at_x>>, <<at_y>>)$.
    answer: joint
    mistakes:
      - answer: dnorm(z_x) * dnorm(z_y)
        says: That is the density of the two standardised values. Divide by each standard deviation.
      - answer: dnorm(at_x, centre, spread) + dnorm(at_y, centre_y, spread_y)
        says: The densities of independent variables multiply.
    confirm: dmvnorm(c(at_x, at_y), c(centre, centre_y), diag(variances))
  - ask: How does the joint density at $(<<other_x>>, <<centre_y>>)$ compare with that in (d)?
    type: choice
    options:
      higher: It is higher, because this point lies inside the elliptical contour through the point in (d).
      lower: It is lower, because this point lies outside the elliptical contour through the point in (d).
    answer: verdict

solution: |
  **(a)** By the chain rule, $f'(x) = -\frac{x - \mu}{\sigma^2} f(x)$. The product rule then gives
  $$f''(x) = \left(\frac{(x - \mu)^2}{\sigma^4} - \frac{1}{\sigma^2}\right) f(x).$$

  **(b)** $f'(x) = 0$ only at $x = \mu$, where $f'' < 0$. With $\sigma = \sqrt{<<variances[1]>>} = <<spread>>$, the height there is
  $1/(\sigma\sqrt{2\pi}) = <<height>>$.

  **(c)** $f''$ changes sign where $(x - \mu)^2 = \sigma^2$, one standard deviation to each side of the mean: at <<bends[1]>> and <<bends[2]>> mm.

  ![The normal density of length, with its two points of inflection marked](bell)

  **(d)** The standardised values are $z_x = <<z_x>>$ and $z_y = <<z_y>>$, so $z_x^2 + z_y^2 = <<distance>>$. By independence the densities multiply:
  $$f(x, y) = \frac{e^{-<<distance>>/2}}{2\pi \times <<spread>> \times <<spread_y>>} = <<joint>>.$$

  **(e)** The joint density depends on a point only through $z_x^2 + z_y^2$, so its contours are ellipses. At the new point this
  is <<other_distance>>, against <<distance>> in (d), so the density is <<verdict>>.
