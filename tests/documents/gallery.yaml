title: Every kind of figure

draw:
  hours: round(runif(40, 0, 10), 1)
  noise: rnorm(40, 0, 5)
  counts: rpois(12, 4)

steps:
  section: rep(c("Morning", "Evening"), 20)
  score: round(50 + 3 * hours + 12 * (section == "Evening") + noise)

figures:
  scatter:
    xlab: Hours of study
    ylab: Score
    layers:
      - {type: points, x: hours, y: score, group: section, fit: true}
  residuals:
    title: Plot A
    xlab: Fitted value $\hat y$
    ylab: Residual
    layers:
      - {type: hline, y: 0}
      - {type: points, x: 50 + 3 * hours, y: noise}
  quantiles:
    title: Plot B
    xlab: Normal quantile
    ylab: Residual
    layers:
      - {type: qq, y: noise}
  histogram:
    xlab: Score
    ylab: Density
    layers:
      - {type: histogram, x: score, density: true}
      - {type: curve, y: "dnorm(x, mean(score), sd(score))", legend: Normal fit}
  boxes:
    ylab: Score
    layers:
      - {type: box, y: "c(score, 130)", group: 'c(section, "Evening")'}
  level:
    xlab: Score
    layers:
      - {type: box, x: score, group: section}
  bars:
    ylab: Patients
    layers:
      - type: bars
        x: rep(c("Mild illness", "Moderate illness", "Severe illness"), 4)
        y: counts + 1
        group: rep(c("A", "B", "C", "D"), each = 3)
  mass:
    xlab: $k$
    ylab: $P(X = k)$
    layers:
      - {type: spikes, x: "0:4", y: "dbinom(0:4, 4, 0.3)"}
  tails:
    xlab: $z$
    ylab: Density
    xlim: c(-4, 6)
    layers:
      - {type: area, y: dnorm(x), to: -1.64, legend: $\alpha$}
      - {type: area, y: dnorm(x), from: 1.64, legend: $\alpha$}
      - {type: area, y: dnorm(x - 2.5), to: 1.64, legend: $\beta$}
      - {type: curve, y: dnorm(x), legend: $H_0$}
      - {type: curve, y: dnorm(x - 2.5), legend: $H_1$}
  likelihood:
    xlab: $\lambda$
    ylab: $L(\lambda)$
    layers:
      - type: curve
        over: lambda
        y: prod(dpois(counts, lambda))
        from: 1
        to: 8
      - {type: vline, x: mean(counts), legend: '$\hat\lambda = <<round(mean(counts), 2)>>$'}
  power:
    xlab: Rank
    ylab: Size
    log: xy
    layers:
      - {type: points, x: "1:200", y: "50000 / (1:200)^1.4"}
      - {type: labels, x: 1, y: 50000, text: '"Largest"'}
  staircase:
    xlab: $x$
    ylab: $F(x)$
    layers:
      - {type: steps, x: "-1:5", y: "pbinom(-1:5, 4, 0.3)"}
      - {type: segments, x: 0, y: 0.5, xend: 1, yend: 0.5, style: 2}
  styles:
    xlab: Year
    layers:
      - {type: line, x: "rep(2020:2024, 6)", y: "(1:30) %% 5 + rep(1:6, each = 5) * 2", group: "rep(1:6, each = 5)"}
      - {type: points, x: "rep(2020:2024, 6)", y: "(1:30) %% 5 + rep(1:6, each = 5) * 2", group: "rep(1:6, each = 5)"}
      - {type: abline, intercept: -8080, slope: 4}

statement: |
  ![Score against hours](scatter)

  ![Residuals](residuals) ![Quantiles](quantiles)

  ![A histogram](histogram) ![Upright boxes](boxes) ![Level boxes](level) ![Bars](bars)

  ![Two densities](tails)

  ![A likelihood](likelihood)

  ![A mass function](mass) ![A power law](power) ![A distribution function](staircase) ![Six styles](styles)

parts:
  - ask: How many sections are there?
    type: integer
    answer: 2
