title: A beta model for a reservoir
topics: [continuous-distributions]
level: intermediate

draw:
  first: sample(2:9, 1)
  second: sample(2:5, 1)
  cut_off: round(qbeta(runif(1, 0.04, 0.3), first, second), 2)
  asked: sample(1:2, 1)

hidden: [asked]

steps:
  size: first + second
  centre: first / size
  spread: sqrt(first * second / (size^2 * (size + 1)))
  summaries: c(centre, spread)
  peak: (first - 1) / (size - 2)
  low: 1 - pbinom(first - 1, size - 1, cut_off)
  z: (cut_off - centre) / spread
  rough: pnorm(z)
  side: c("below", "above")[asked]
  verdict: if ((first > second) == (asked == 1)) "fewer" else "more"
  kernel: function(x) x^(first - 1) * (1 - x)^(second - 1)
  moment: function(k) integrate(function(x) x^k * kernel(x), 0, 1)$value / integrate(kernel, 0, 1)$value

require:
  - first != second

figures:
  level:
    xlab: Fraction of capacity
    ylab: Density
    xlim: c(0, 1)
    layers:
      - {type: area, y: "dbeta(x, first, second)", from: 0, to: cut_off, style: 1}
      - {type: curve, y: "dbeta(x, first, second)", legend: Beta, style: 1}
      - {type: curve, y: "dnorm(x, centre, spread)", legend: Normal, style: 2}

statement: |
  The fraction $X$ of a reservoir's capacity that is full at the end of summer varies from year to year. It has a beta
  distribution with shapes $a = <<first>>$ and $b = <<second>>$, whose density is proportional to $x^{a - 1}(1 - x)^{b - 1}$
  for $0 < x < 1$. Water is rationed when $X < <<cut_off>>$.

parts:
  - ask: Find the mean and the standard deviation of $X$, in that order.
    type: vector
    answer: summaries
    mistakes:
      - answer: c(centre, spread^2)
        says: Your second number is the variance.
        credit: 0.5
    confirm: c(moment(1), sqrt(moment(2) - moment(1)^2))
  - ask: Find the mode of $X$, where the density is highest.
    answer: peak
    mistakes:
      - answer: centre
        says: That is the mean. Set the derivative of the log density to 0.
    confirm: optimize(function(x) log(kernel(x)), c(0.01, 0.99), maximum = TRUE, tol = 1e-9)$maximum
  - ask: >-
      Find the probability of rationing. You may use software, or the fact that $X$ is distributed as the $a$-th smallest of
      $a + b - 1$ independent uniform numbers between 0 and 1.
    type: probability
    answer: low
    points: 2
    mistakes:
      - answer: dbinom(first, size - 1, cut_off)
        says: The $a$-th smallest number is below the limit when at least $a$ of the numbers are, not exactly $a$.
      - answer: 1 - low
        says: That is the probability of a year without rationing.
    confirm: integrate(kernel, 0, cut_off)$value / integrate(kernel, 0, 1)$value
  - ask: A planner uses instead a normal distribution with the same mean and standard deviation. What probability of rationing does that give?
    type: probability
    answer: rough
    tolerance: {decimals: 3}
    mistakes:
      - answer: 1 - rough
        says: That is the upper tail. Rationing follows a low level.
    confirm: integrate(function(x) dnorm(x, centre, spread), -2, cut_off)$value
  - ask: The normal model puts half of all years <<side>> the mean. What does the beta model say?
    type: choice
    options:
      more: More than half of all years are <<side>> the mean.
      fewer: Fewer than half of all years are <<side>> the mean.
    answer: verdict

solution: |
  **(a)** The mean is $a/(a + b) = <<centre>>$. The variance is
  $$\frac{ab}{(a + b)^2 (a + b + 1)} = \frac{<<first * second>>}{<<size^2>> \times <<size + 1>>} = <<spread^2>>,$$
  so the standard deviation is <<spread>>.

  **(b)** The log density has derivative $(a - 1)/x - (b - 1)/(1 - x)$, which is 0 at $x = (a - 1)/(a + b - 2) = <<peak>>$.

  **(c)** $X < <<cut_off>>$ when at least <<first>> of the <<size - 1>> uniform numbers are below <<cut_off>>. That is a binomial tail:
  $$\sum_{k=<<first>>}^{<<size - 1>>} \binom{<<size - 1>>}{k} \times <<cut_off>>^k \times <<1 - cut_off>>^{<<size - 1>> - k} = <<low>>.$$
  In R it is `pbeta(<<cut_off>>, <<first>>, <<second>>)`.

  **(d)** $z = (<<cut_off>> - <<centre>>)/<<spread>> = <<z>>$, and $\Phi(z) = <<rough>>$.

  ![The beta density, shaded where water is rationed, and the normal density with the same mean and spread](level)

  **(e)** The mean is <<if (first > second) "below" else "above">> the mode, because the long tail is on the
  <<if (first > second) "left" else "right">>. The median, <<qbeta(0.5, first, second)>>, lies between the two, so
  <<verdict>> than half of all years are <<side>> the mean. A normal curve cannot show this skew.
