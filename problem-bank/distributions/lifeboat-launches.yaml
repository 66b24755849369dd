title: Launches from two lifeboat stations
topics: [discrete-distributions]
level: intro

draw:
  north: sample(8:22, 1) / 10
  south: sample(setdiff(4:16, round(10 * north)), 1) / 10
  weeks: sample(2:3, 1)
  count: sample(2:6, 1)
  total: sample(5:8, 1)
  share: sample(2:(total - 2), 1)
  ratio: sample(c(runif(1, 0.3, 0.5), runif(1, 0.95, 1.05), runif(1, 2, 3)), 1)
  seen_mean: round((north + south) * runif(1, 0.96, 1.04), 2)
  seen_variance: round(seen_mean * ratio, 2)

steps:
  expected: north * weeks
  exactly: dpois(count, expected)
  both: north + south
  busy: 1 - ppois(2, both)
  chance: north / both
  divided: dbinom(share, total, chance)
  dispersion: seen_variance / seen_mean
  verdict: if (dispersion < 0.7) "regular" else if (dispersion < 1.4) "poisson" else "clustered"

statement: |
  Launches from the North lifeboat station follow a Poisson process with a rate of <<north>> per week. Launches from the
  South station follow an independent Poisson process with a rate of <<south>> per week.

parts:
  - ask: Find the probability that North launches exactly <<count>> times in the next <<weeks>> weeks.
    type: probability
    answer: exactly
    mistakes:
      - answer: dpois(count, north)
        says: That is for one week. The Poisson mean grows in proportion to the length of the period.
      - answer: ppois(count, expected)
        says: That is the chance of that many launches or fewer.
    confirm: pgamma(weeks, count, north) - pgamma(weeks, count + 1, north)
  - ask: Find the probability that the two stations together launch at least 3 times next week.
    type: probability
    answer: busy
    mistakes:
      - answer: 1 - ppois(3, both)
        says: That is the chance of more than 3. "At least 3" includes 3.
    confirm: sum(outer(0:25, 0:25, function(i, j) (i + j >= 3) * dpois(i, north) * dpois(j, south)))
  - ask: In one week the stations launched <<total>> times between them. Given this, find the probability that exactly <<share>> of the launches were from North.
    type: probability
    answer: divided
    points: 2
    mistakes:
      - answer: dpois(share, north) * dpois(total - share, south)
        says: That is the joint probability. Divide it by the probability of what is given.
    confirm: dpois(share, north) * dpois(total - share, south) / sum(dpois(0:total, north) * dpois(total:0, south))
  - ask: >-
      Over the last 200 weeks, the weekly total for the two stations had mean <<seen_mean>> and variance <<seen_variance>>.
      What do these two figures suggest about the Poisson model?
    type: choice
    options:
      regular: The weekly totals are much more regular than the model allows.
      poisson: The weekly totals vary about as much as the model predicts.
      clustered: The weekly totals vary much more than the model allows.
    answer: verdict

solution: |
  **(a)** Over <<weeks>> weeks the count is Poisson with mean $<<weeks>> \times <<north>> = <<expected>>$, so the probability is
  $$\frac{e^{-<<expected>>} \times <<expected>>^{<<count>>}}{<<count>>!} = <<exactly>>.$$

  **(b)** The week's total $T$ is a sum of independent Poisson counts, so it is Poisson, with mean $<<north>> + <<south>> = <<both>>$. By the complement rule,
  $$P(T \ge 3) = 1 - e^{-<<both>>}\left(1 + <<both>> + \frac{<<both>>^2}{2}\right) = <<busy>>.$$

  **(c)** Write $N$ and $S$ for the two counts. In $P(N = <<share>>) P(S = <<total - share>>) / P(T = <<total>>)$ the
  exponentials cancel, which leaves a binomial probability with $p = <<north>>/<<both>> = <<chance>>$:
  $$\binom{<<total>>}{<<share>>} p^{<<share>>} (1 - p)^{<<total - share>>} = <<divided>>.$$

  **(d)** A Poisson count has variance equal to its mean. Here the variance is <<round(dispersion, 2)>> times the mean, and
  over 200 weeks chance alone rarely moves that ratio more than 0.2 from 1.
  <<c(regular = "The totals are too regular, as they would be if many launches were scheduled exercises.", poisson = "The figures agree with the model, although they do not prove it.", clustered = "The totals vary too much, as they would if storms and holidays brought launches in clusters.")[verdict]>>
