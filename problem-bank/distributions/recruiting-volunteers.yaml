title: Refusals before a study is full
topics: [discrete-distributions]
level: intermediate

draw:
  agree: sample(15:45, 1) / 100
  run: sample(3:6, 1)
  needed: sample(3:6, 1)
  refusals: sample(5:14, 1)
  so_far: sample(4:9, 1)
  asked: sample(1:3, 1)

hidden: [asked]

steps:
  long_wait: (1 - agree)^run
  exactly: dnbinom(refusals, needed, agree)
  centre: needed * (1 - agree) / agree
  variance: needed * (1 - agree) / agree^2
  moments: c(centre, variance)
  asked_words: >-
    c("further refusals before the first volunteer", "further calls, up to and including the one that finds the first volunteer", "refusals before the first volunteer, including those so far")[asked]
  verdict: c("failures", "trials", "total")[asked]

statement: |
  A researcher telephones people from a long list until <<needed>> have agreed to join a study. Each person agrees with
  probability $p = <<agree>>$, independently of the others, and otherwise refuses. Let $X$ be the number of **refusals**
  before the first person agrees, and $Y$ the number of **refusals** before the study is full. Both count failures, not
  calls, so both can be 0.

parts:
  - ask: Find $P(X \ge <<run>>)$.
    type: probability
    answer: long_wait
    mistakes:
      - answer: (1 - agree)^(run - 1)
        says: That would be right if $X$ counted calls. It counts refusals only.
      - answer: (1 - agree)^run * agree
        says: That is the chance of exactly that many refusals.
    confirm: 1 - sum(dgeom(0:(run - 1), agree))
  - ask: Suppose that a study needs $r$ volunteers. Write the probability of exactly $k$ refusals before it is full, in terms of $k$, $r$ and $p$.
    type: formula
    variables: {k: [2, 12], r: [2, 6], p: [0.2, 0.6]}
    answer: choose(k + r - 1, k) * p^r * (1 - p)^k
    points: 2
    mistakes:
      - answer: choose(k + r, k) * p^r * (1 - p)^k
        says: The last call must find a volunteer, so only the calls before it can be rearranged.
      - answer: p^r * (1 - p)^k
        says: That is the chance of one particular order of answers.
    confirm: pbeta(p, r, k + 1) - pbeta(p, r, k)
  - ask: Find $P(Y = <<refusals>>)$.
    type: probability
    answer: exactly
    mistakes:
      - answer: dbinom(needed, needed + refusals, agree)
        says: That allows the last call to be a refusal, but the calls stop at a volunteer.
    confirm: >-
      Reduce(function(f, volunteer) sapply(0:refusals, function(k) sum(f[1:(k + 1)] * dgeom(k:0, agree))),
      2:needed, dgeom(0:refusals, agree))[refusals + 1]
  - ask: Find the mean and the variance of $Y$, in that order.
    type: vector
    answer: moments
    mistakes:
      - answer: c(needed / agree, variance)
        says: That mean counts all the calls, including those that find a volunteer.
        credit: 0.5
      - answer: c(centre, needed * variance)
        says: $Y$ is a sum of independent waits, not a multiple of one wait, so their variances add.
        credit: 0.5
    confirm: (function(k, f) c(sum(k * f), sum(k^2 * f) - sum(k * f)^2))(0:300, dnbinom(0:300, needed, agree))
  - ask: The first <<so_far>> people all refuse. Given this, what is the expected number of <<asked_words>>?
    type: choice
    options:
      failures: $(1 - p)/p$
      trials: $1/p$
      total: $<<so_far>> + (1 - p)/p$
    answer: verdict

solution: |
  **(a)** $X$ is geometric. It is at least <<run>> exactly when the first <<run>> people all refuse, which has probability
  $<<1 - agree>>^{<<run>>} = <<long_wait>>$.

  **(b)** There are $k + r$ calls, and the last finds a volunteer. The $k$ refusals may fall anywhere among the other
  $k + r - 1$, and every order is equally likely. This gives the negative binomial probability
  $$\binom{k + r - 1}{k} p^r (1 - p)^k.$$

  **(c)** With $k = <<refusals>>$ and $r = <<needed>>$, it is
  $<<choose(refusals + needed - 1, refusals)>> \times <<agree>>^{<<needed>>} \times <<1 - agree>>^{<<refusals>>} = <<exactly>>$.

  **(d)** $Y$ is the sum of <<needed>> independent geometric counts, one before each volunteer. Each has mean $(1 - p)/p$ and
  variance $(1 - p)/p^2$, so
  $$E(Y) = \frac{<<needed>> \times <<1 - agree>>}{<<agree>>} = <<centre>>, \qquad
  \operatorname{Var}(Y) = \frac{<<needed>> \times <<1 - agree>>}{<<agree>>^2} = <<variance>>.$$

  **(e)** The geometric distribution has no memory: a run of refusals does not make a volunteer due. The expected number of
  further refusals is still $(1 - p)/p = <<(1 - agree) / agree>>$. Adding the successful call gives $1/p$ further calls, and
  adding instead the refusals so far gives $<<so_far>> + (1 - p)/p$ refusals in all.
