title: Retries on a radio link
topics: [mle-derivation]
level: intro

draw:
  messages: sample(35:95, 1)
  failures: rgeom(messages, runif(1, 0.38, 0.72))
  risk: sample(c(1, 2, 5, 10, 20), 1) / 10000

steps:
  x: 0:max(failures)
  count: sapply(x, function(k) sum(failures == k))
  log_book: data.frame("Failed attempts" = x, Messages = count, check.names = FALSE)
  total: sum(x * count)
  p_hat: messages / (messages + total)
  needed: log(risk) / log(1 - p_hat)
  limit: ceiling(needed)
  by_attempt: function(p, n, s) n * dbinom(1, 1, p, log = TRUE) + s * dbinom(0, 1, p, log = TRUE)

require:
  - max(failures) <= 10
  - abs(needed - round(needed)) > 0.04

statement: |
  A weather buoy transmits each message again and again until it gets through. Attempts are independent, and each
  succeeds with unknown probability $p$. The number $X$ of **failed** attempts before a message gets through is geometric:
  $$P(X = x) = p (1 - p)^x, \qquad x = 0, 1, 2, \ldots$$
  For $n$ messages, write $s = \sum_{i=1}^n x_i$ for the total number of failed attempts. Logarithms are natural.
  The buoy's record of <<messages>> messages is:

  <<log_book>>

parts:
  - ask: Write the log-likelihood $\ell(p)$.
    type: formula
    variables: {n: [10, 60], s: [5, 90], p: [0.1, 0.9]}
    answer: n * log(p) + s * log(1 - p)
    up_to: constant
    in: [p]
    mistakes:
      - answer: n * log(p) + (s - n) * log(1 - p)
        says: That is for a geometric variable that counts all attempts. Here $X$ counts only the failures.
      - answer: s * log(p) + n * log(1 - p)
        says: The roles are swapped. Each message has one success, and $s$ counts failures.
    confirm: by_attempt(p, n, s)
  - ask: Find the score $\ell'(p)$.
    type: formula
    variables: {n: [10, 60], s: [5, 90], p: [0.1, 0.9]}
    answer: n / p - s / (1 - p)
    mistakes:
      - answer: n / p + s / (1 - p)
        says: By the chain rule, differentiating $\log(1 - p)$ brings out a minus sign.
    confirm: (by_attempt(p + 1e-6, n, s) - by_attempt(p - 1e-6, n, s)) / 2e-6
  - ask: Find the maximum-likelihood estimator $\hat p$.
    type: formula
    variables: {n: [10, 60], s: [5, 90]}
    answer: n / (n + s)
    mistakes:
      - answer: n / s
        says: The reciprocal of the mean is the estimator when $X$ counts all attempts. Here it counts only the failures.
    confirm: optimize(function(p) by_attempt(p, n, s), c(0, 1), maximum = TRUE, tol = 1e-10)$maximum
  - ask: Evaluate $\hat p$ for the buoy's record.
    type: probability
    answer: p_hat
    mistakes:
      - answer: messages / (messages + sum(x))
        says: Each number of failed attempts must be counted once for every message that had it.
      - answer: count[1] / messages
        says: The share of messages that got through at once does estimate $p$, but it ignores all the later attempts.
    confirm: optimize(function(p) sum(dgeom(failures, p, log = TRUE)), c(0, 1), maximum = TRUE, tol = 1e-8)$maximum
  - ask: >-
      To save power, the buoy will in future abandon a message after $k$ failed attempts. Taking $p = \hat p$, what is the
      smallest $k$ for which a message is abandoned with probability at most <<risk>>?
    type: integer
    answer: limit
    mistakes:
      - answer: limit - 1
        says: With that limit the probability is still too high. A message is abandoned when its first $k$ attempts all fail.
    confirm: min(which(dbinom(0, 1:60, p_hat) <= risk))

solution: |
  **(a)** The likelihood is $\prod_i p (1 - p)^{x_i} = p^n (1 - p)^s$, so $\ell(p) = n \log p + s \log(1 - p)$.

  **(b)** By the chain rule, $\ell'(p) = \dfrac{n}{p} - \dfrac{s}{1 - p}$.

  **(c)** The score is zero when $n(1 - p) = sp$, so $\hat p = n/(n + s)$: successes divided by all attempts. The score
  falls as $p$ rises, so this is the maximum.

  **(d)** Multiply each number of failed attempts by its number of messages and add, which gives $s = <<total>>$. Then
  $$\hat p = \frac{<<messages>>}{<<messages>> + <<total>>} = <<p_hat>>.$$

  **(e)** A message is abandoned when its first $k$ attempts all fail, which has fitted probability $(1 - \hat p)^k$. This
  is at most <<risk>> when
  $$k \ge \frac{\log <<risk>>}{\log <<1 - p_hat>>} = <<needed>>.$$
  The inequality turns round because both logarithms are negative. The smallest whole number is $k = <<limit>>$.
