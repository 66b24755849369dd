title: Every kind of draw and part
draw:
  x: round(runif(8, 1, 9), 1)
  noise: round(rnorm(8), 1)
  m: matrix(sample(1:9, 6), 2, dimnames = list(c("a", "b"), NULL))
  frame: data.frame(g = factor(sample(rep(c("z \"q\"", "é\\"), 2)), levels = c("é\\", "z \"q\"")), ok = c(TRUE, FALSE, TRUE, TRUE))
  bag: list(n = sample(3:9, 1), rates = c(low = 1e-7, high = sample(2:5, 1)))
hidden: [x, noise, m, frame, bag]
steps:
  y: 2 * x + noise
  unused: ridge(y ~ x, lambda = 1)
  fit: lm(y ~ x)
  tie: round(coef(lm(c(0.1, 0.15, 0.1, 0.15) ~ 1)), 2)
  total: |
    sum(x)
      + bag$n
  peak: optimize(function(p) dbinom(2, bag$n, p), c(0, 1), maximum = TRUE)$maximum
statement: The data are <<x>>.
parts:
  - {ask: A, answer: total + tie}
  - {ask: B, type: interval, answer: "confint(fit)[2, ]"}
  - {ask: C, type: matrix, answer: "m * bag$rates[[\"high\"]]"}
  - {ask: D, type: choices, options: {p: P, q: Q, r: R}, answer: 'c("p", "q", "r")[c(TRUE, as.integer(frame$g)[1] == 1, frame$ok[2])]'}
  - {ask: E, type: formula, variables: {u: [1, 9], x: [1, 2]}, answer: bag$n * log(u) / x}
  - {ask: F, type: probability, answer: peak}
  - {ask: G, answer: "coef(lasso(y ~ x, lambda = 0.1))[2]"}
  - {ask: H, answer: 0.1 + 0.2 - 0.3}
  - {ask: I, type: interval, answer: "c(pnorm(-9), Inf)"}
  - {ask: J, type: manual}
