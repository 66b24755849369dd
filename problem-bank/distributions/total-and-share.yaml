title: A total and a share by the Jacobian
topics: [transformations, joint-distributions]
level: graduate

draw:
  first: sample(2:12, 1)
  second: sample(c(first, sample(setdiff(2:12, first), 2)), 1)
  share: sample(20:80, 1) / 100
  total: round((first + second) * runif(1, 1.5, 2.5))

steps:
  odds: share * second / ((1 - share) * first)
  below: odds / (1 + odds)
  verdict: if (first == second) "none" else if (first > second) "larger" else "smaller"
  stretch: function(s, u) 1 / abs(det(rbind(c(1, 1), grad(function(p) p[1] / sum(p), c(s * u, s * (1 - u))))))
  joint: function(s, u, a, b) dexp(s * u, a) * dexp(s * (1 - u), b) * stretch(s, u)

statement: |
  A help desk spends $X$ minutes diagnosing a fault and $Y$ minutes fixing it. These times are independent and exponential,
  with **rates** $a$ and $b$ per minute. Define the total time and the share of it spent on diagnosis:
  $$S = X + Y, \qquad U = \frac{X}{X + Y}.$$

parts:
  - ask: Invert the map, and write the absolute value of the Jacobian determinant $\partial(x, y)/\partial(s, u)$ in terms of $s$, $u$ or both.
    type: formula
    variables: {s: [1.5, 6], u: [0.1, 0.9]}
    answer: s
    mistakes:
      - answer: 1 / s
        says: That is the Jacobian of the forward map, $\partial(s, u)/\partial(x, y)$.
      - answer: -s
        says: Take the absolute value.
    confirm: stretch(s, u)
  - ask: Write the joint density of $(S, U)$ for $s > 0$ and $0 < u < 1$, in terms of $s$, $u$, $a$ and $b$.
    type: formula
    variables: {s: [1.5, 6], u: [0.1, 0.9], a: [0.1, 0.8], b: [0.1, 0.8]}
    answer: a * b * s * exp(-s * (a * u + b * (1 - u)))
    points: 2
    mistakes:
      - answer: a * b * exp(-s * (a * u + b * (1 - u)))
        says: You substituted for $x$ and $y$ but left out the Jacobian.
    confirm: joint(s, u, a, b)
  - ask: Write the marginal density of $U$ for $0 < u < 1$, in terms of $u$, $a$ and $b$.
    type: formula
    variables: {u: [0.1, 0.9], a: [0.1, 0.8], b: [0.1, 0.8]}
    answer: a * b / (a * u + b * (1 - u))^2
    points: 2
    mistakes:
      - answer: a * b / (a * u + b * (1 - u))
        says: The integrand has a factor from the Jacobian as well as the exponential.
    confirm: dlogis(qlogis(u), log(b / a)) / (u * (1 - u))
  - ask: Diagnosis takes <<first>> minutes on average, and fixing takes <<second>> minutes on average. Find $P(U \le <<share>>)$.
    type: probability
    answer: below
    mistakes:
      - answer: if (first == second) 1 - share else share * first / (share * first + (1 - share) * second)
        says: >-
          <<if (first == second) "That is the chance of a share above the limit." else "You used the means as rates. Each rate is the reciprocal of its mean.">>
    confirm: integrate(function(y) dexp(y, 1 / second) * pexp(y * share / (1 - share), 1 / first), 0, Inf)$value
  - ask: With these means, you learn that a job took more than <<total>> minutes in all. What does that tell you about $U$?
    type: choice
    options:
      none: Nothing, because the share is independent of the total.
      larger: The share spent on diagnosis is likely to be larger than usual.
      smaller: The share spent on diagnosis is likely to be smaller than usual.
    answer: verdict

solution: |
  **(a)** The inverse map is $x = su$ and $y = s(1 - u)$, so
  $$\frac{\partial(x, y)}{\partial(s, u)} = \begin{vmatrix} u & s \\ 1 - u & -s \end{vmatrix} = -s,$$
  whose absolute value is $s$.

  **(b)** Substitute in $f(x, y) = ab e^{-ax - by}$ and multiply by the Jacobian:
  $$f(s, u) = ab \, s \, e^{-s(au + b(1 - u))}.$$

  **(c)** Since $\int_0^\infty s e^{-cs} \, ds = 1/c^2$,
  $$f_U(u) = \frac{ab}{(au + b(1 - u))^2}.$$

  **(d)** Integrating gives $P(U \le u) = au/(au + b(1 - u))$. With $a = 1/<<first>>$, $b = 1/<<second>>$ and $u = <<share>>$, this is <<below>>.

  **(e)** Given $S = s$, the density of $U$ is proportional to $e^{-s(a - b)u}$. If the rates are equal it is uniform whatever
  $s$ is, so $S$ and $U$ are independent. Otherwise a long total tilts the share towards the stage with the longer mean. Here
  <<c(none = "the rates are equal, so the total tells you nothing", larger = "that stage is diagnosis, so the share is likely to be larger", smaller = "that stage is fixing, so the share is likely to be smaller")[verdict]>>.
