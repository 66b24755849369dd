title: Average speed and average journey time
topics: [inequalities]
level: intermediate

draw:
  distance: sample(20:48, 1)
  speeds: c(sample(15:30, 1), sample(40:55, 1), sample(65:90, 1))
  slow: sample(2:6, 1) / 20
  fast: sample(4:9, 1) / 20
  chances: round(c(slow, 1 - slow - fast, fast), 2)
  fuel_mean: round(distance * runif(1, 0.09, 0.14), 1)
  fuel_sd: round(fuel_mean * runif(1, 0.15, 0.25), 1)
  asked: sample(1:6, 1)

hidden: [asked]

steps:
  mean_speed: sum(chances * speeds)
  floor_time: 60 * distance / mean_speed
  times: 60 * distance / speeds
  mean_time: sum(chances * times)
  sd_speed: sqrt(sum(chances * (speeds - mean_speed)^2))
  reach: sd_speed * fuel_sd
  limits: fuel_mean * mean_speed + c(-1, 1) * reach
  quantity: >-
    c("the square of the speed", "the cube of the speed", "the logarithm of the speed", "the square root of the speed", "the speed in miles per hour", "the amount by which the speed falls short of 100 km/h")[asked]
  verdict: c("above", "above", "below", "below", "equal", "equal")[asked]
  product_at: >-
    function(angle) (function(e) sum(chances * speeds * (fuel_mean + fuel_sd * e / sqrt(sum(chances * e^2)))))((function(e) e - sum(chances * e))(c(cos(angle), 0, sin(angle))))

statement: |
  A van makes the same trip of <<distance>> km every day. Depending on the traffic, its speed $V$ over the trip takes one of three values:

  <<data.frame("Speed (km/h)" = speeds, Probability = chances, check.names = FALSE)>>

  The trip takes $T = <<60 * distance>>/V$ minutes.

parts:
  - ask: What lower bound for $E(T)$ does Jensen's inequality give, using $E(V)$ alone?
    answer: floor_time
    unit: minutes
    mistakes:
      - answer: 60 * distance / mean(speeds)
        says: The three speeds are not equally likely.
    confirm: optimize(function(v) 60 * distance * (2 / v - mean_speed / v^2), c(10, 100), maximum = TRUE, tol = 1e-8)$objective
  - ask: Find $E(T)$ exactly.
    answer: mean_time
    unit: minutes
    mistakes:
      - answer: floor_time
        says: That is the time at the mean speed. Find the time for each speed first, then average.
    confirm: sum(diff(c(0, rev(times))) * rev(cumsum(chances)))
  - ask: >-
      The fuel $F$ used on a trip has mean <<fuel_mean>> litres and standard deviation <<fuel_sd>> litres. Apply the
      Cauchy–Schwarz inequality to $V - E(V)$ and $F - E(F)$ to find the interval in which $E(VF)$ must lie.
    type: interval
    answer: limits
    tolerance: {decimals: 1}
    points: 2
    mistakes:
      - answer: c(-1, 1) * reach
        says: Those are the limits of the covariance. $E(VF)$ also includes the product of the means.
      - answer: fuel_mean * mean_speed + c(-1, 1) * reach^2
        says: The product of the variances bounds the square of the covariance.
    confirm: c(optimize(product_at, c(-pi / 2, 0) + c(-1, 1), tol = 1e-8)$objective, optimize(product_at, c(pi / 2, pi) + c(-1, 1), maximum = TRUE, tol = 1e-8)$objective)
  - ask: Let $g(V)$ be <<quantity>>. How does $E(g(V))$ compare with $g(E(V))$?
    type: choice
    shuffle: false
    options:
      below: $E(g(V))$ is smaller.
      equal: The two are equal.
      above: $E(g(V))$ is larger.
    answer: verdict

solution: |
  **(a)** $E(V) = <<chances[1]>> \times <<speeds[1]>> + <<chances[2]>> \times <<speeds[2]>> + <<chances[3]>> \times <<speeds[3]>> = <<mean_speed>>$ km/h.
  The function $<<60 * distance>>/v$ is convex for $v > 0$, so $E(T) \ge <<60 * distance>>/<<mean_speed>> = <<floor_time>>$ minutes.

  **(b)** The three times are <<times>> minutes. Weighting them by their probabilities gives $E(T) = <<mean_time>>$ minutes. A timetable
  based on the mean speed is too short, because slow days lose more time than fast days save.

  **(c)** $\operatorname{Var}(V) = <<sum(chances * speeds^2)>> - <<mean_speed>>^2 = <<sd_speed^2>>$, so the standard deviation is <<sd_speed>>.
  By the Cauchy–Schwarz inequality,
  $$|\operatorname{Cov}(V, F)| \le <<sd_speed>> \times <<fuel_sd>> = <<reach>>.$$
  Since $E(VF) = E(V)E(F) + \operatorname{Cov}(V, F)$ and $E(V)E(F) = <<fuel_mean * mean_speed>>$, it lies between <<limits[1]>> and
  <<limits[2]>>. An end is reached only if $F$ is a linear function of $V$.

  **(d)** When $V$ really varies, $E(g(V))$ is larger than $g(E(V))$ for a strictly convex $g$, smaller for a strictly concave $g$,
  and equal for a linear $g$. Here $g$ is <<c(above = "convex", below = "concave", equal = "linear")[verdict]>>.
