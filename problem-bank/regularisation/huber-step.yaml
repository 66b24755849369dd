title: One reweighting step of a Huber fit
topics: [robust-regression]
level: graduate

draw:
  conc: sort(sample(1:14, 6))
  odd: sample(c(1, 2, 5, 6), 1)
  line: round(c(runif(1, 8, 15), runif(1, 2, 5)), 1)
  signal: round(line[1] + line[2] * conc + rnorm(6, 0, 1.1) + (1:6 == odd) * sample(c(-1, 1), 1) * runif(1, 5, 9), 1)
  s: sample(7:12, 1) / 10
  change: sample(c("further", "nudge"), 1)

steps:
  e: round(signal - line[1] - line[2] * conc, 1)
  cutoff: 1.345 * s
  w: pmin(1, cutoff / pmax(abs(e), 0.01))
  xw: sum(w * conc) / sum(w)
  yw: sum(w * signal) / sum(w)
  slope: sum(w * (conc - xw) * (signal - yw)) / sum(w * (conc - xw)^2)
  updated: c(yw - slope * xw, slope)
  rho: function(u, k) ifelse(abs(u) <= k, u^2 / 2, k * abs(u) - k^2 / 2)
  weight_of: function(e) if (abs(e) < 0.01) 1 else grad(function(u) rho(u, 1.345), e / s) / (e / s)
  loss: function(b) sum(rho((signal - b[1] - b[2] * conc) / s, 1.345))
  after: loss(updated)
  refit: function(v) unname(coef(lm(signal ~ conc, data = data.frame(signal, conc, v), weights = v)))

hidden: [change]

require:
  - min(abs(abs(e) - cutoff)) > 0.01

statement: |
  A laboratory calibrates an instrument with six standards, and one reading looks wrong.

  <<data.frame("Concentration x" = conc, "Signal y" = signal, check.names = FALSE)>>

  Huber's M-estimate of the line minimises $\sum_i \rho(u_i)$, where $u_i = (y_i - a - b x_i)/s$ and
  $$\rho(u) = \begin{cases} u^2/2 & |u| \le k \\ k|u| - k^2/2 & |u| > k. \end{cases}$$
  Take $k = 1.345$, and hold the scale fixed at $s = <<s>>$. Iteratively reweighted least squares starts from last month's line,
  $a = <<line[1]>>$ and $b = <<line[2]>>$. Its weights are scaled so that a point with $|u| \le k$ has weight 1.

parts:
  - ask: >-
      Write the estimating equations as weighted normal equations. Derive the weight of a point whose raw residual $r = y - a - bx$ is
      below $-ks$, in terms of $r$, $k$ and $s$.
    type: formula
    variables: {r: [-12, -5], k: [1, 2], s: [0.5, 2]}
    answer: -k * s / r
    mistakes:
      - answer: k * s / r
        says: That is negative here. The derivative of $\rho$ has the sign of the residual.
      - answer: -k / r
        says: The cut-off $k$ applies to the residual in units of $s$.
    confirm: grad(function(u) rho(u, k), r / s) / (r / s)
  - ask: Find the six weights at the starting line, in the order of the table.
    type: vector
    answer: w
    tolerance: {decimals: 3}
    mistakes:
      - answer: w^2
        says: Those are the squares of the weights. A weight multiplies the squared residual once.
    confirm: sapply(e, weight_of)
  - ask: Take one reweighting step. Give the new $a$ and $b$, in that order.
    type: vector
    answer: updated
    tolerance: {decimals: 2}
    points: 2
    mistakes:
      - answer: refit(rep(1, 6))
        says: That is the ordinary least-squares line. Use the weights.
      - answer: refit(w^2)
        says: Multiplying $x$ and $y$ by the weights squares them. Multiply by their square roots.
    confirm: refit(sapply(e, weight_of))
  - ask: Find $\sum_i \rho(u_i)$ at the new line.
    answer: after
    tolerance: {rel: 0.01}
    mistakes:
      - answer: sum(((signal - updated[1] - updated[2] * conc) / s)^2) / 2
        says: That is the quadratic loss throughout. Beyond $k$, the loss is linear.
    confirm: >-
      sum(sapply(abs(signal - updated[1] - updated[2] * conc) / s, function(u) optimize(function(v) (u - v)^2 / 2 + 1.345 * abs(v), c(-1, 40), tol = 1e-9)$objective))
  - ask: >-
      The iteration is run to convergence. Then the signal of a point whose $|u|$ is well <<if (change == "further") "above" else "below">> $k$ is
      moved slightly further from the fitted line, and the line is refitted with the same $s$. What happens?
    type: choice
    options:
      further: The line stays where it was, since that point's pull is unchanged.
      nudge: The line moves towards that point, since its pull has increased.
    answer: change

solution: |
  **(a)** Differentiating gives $\sum_i \psi(u_i) (1, x_i) = 0$, where $\psi = \rho'$ is $u$ clipped to $[-k, k]$. These are weighted normal
  equations with $w = \psi(u)/u$. For $u = r/s < -k$, $w = -ks/r = ks/|r|$.

  **(b)** The residuals are <<e>>, and $ks = <<cutoff>>$. So the weights are <<round(w, 3)>>.

  **(c)** The weighted means are $\bar x_w = <<xw>>$ and $\bar y_w = <<yw>>$. Then
  $$b = \frac{\sum w_i (x_i - \bar x_w)(y_i - \bar y_w)}{\sum w_i (x_i - \bar x_w)^2} = <<slope>>, \qquad a = \bar y_w - b \bar x_w = <<updated[1]>>.$$

  **(d)** The new scaled residuals are <<round((signal - updated[1] - updated[2] * conc) / s, 3)>>, and the loss is <<after>>, down from
  <<loss(line)>>. A step cannot raise it: the weighted quadratic, plus a constant, lies above the loss and touches it at the current line.

  **(e)** A point's response enters the equations only through $\psi(u)$. Beyond $k$ that is constant, so moving an outlier further
  out changes nothing. Inside, $\psi(u) = u$, and the line follows the point as in least squares. Here, then, the line
  <<if (change == "further") "stays where it was" else "moves">>. The pull is still multiplied by $x_i$, so the method does not guard against outliers in $x$.
