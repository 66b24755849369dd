title: Reading a joint probability table
topics: [joint-distributions]
level: intro

draw:
  joint: >-
    round(outer(sample(c(3, 4, 4) + (function(k) c(k[1], k[2], 9 - sum(k)))(c(sample(0:2, 1), sample(1:4, 1)))) / 20,
    sample(list(c(2, 3, 5), c(2, 4, 4), c(3, 3, 4))[[sample(1:3, 1)]]) / 10)
    + sample(0:1, 1) * sample(1:2, 1) / 100 * outer(sample(c(-1, 0, 1)), sample(c(-1, 0, 1))), 3)
  given: sample(0:2, 1)

steps:
  drinks: rowSums(joint)
  cakes: colSums(joint)
  conditional: joint[, given + 1] / cakes[given + 1]
  more_drinks: joint[2, 1] + joint[3, 1] + joint[3, 2]
  unequal: 1 - sum(diag(joint))
  more_if_unequal: more_drinks / unequal
  products: outer(drinks, cakes)
  gaps: round(abs(joint - products), 6)
  verdict: if (max(gaps) == 0) "independent" else "dependent"
  worst: which.max(gaps)
  worst_x: (worst - 1) %% 3
  worst_y: (worst - 1) %/% 3
  verdict_words: >-
    c(independent = "The same holds in all nine cells, so the variables are independent.",
    dependent = "One such cell is enough to show that the variables are dependent, even though the product rule holds in some others.")[verdict]
  orders: list(x = rep(rep(0:2, 3), round(1000 * c(joint))), y = rep(rep(0:2, each = 3), round(1000 * c(joint))))

statement: |
  A customer at a station kiosk buys $X$ hot drinks and $Y$ pastries. (Some customers buy only other things.) The table
  gives the joint probabilities $P(X = x, Y = y)$.

  | | $y = 0$ | $y = 1$ | $y = 2$ |
  |---|---:|---:|---:|
  | $x = 0$ | <<joint[1, 1]>> | <<joint[1, 2]>> | <<joint[1, 3]>> |
  | $x = 1$ | <<joint[2, 1]>> | <<joint[2, 2]>> | <<joint[2, 3]>> |
  | $x = 2$ | <<joint[3, 1]>> | <<joint[3, 2]>> | <<joint[3, 3]>> |

parts:
  - ask: Give the marginal distribution of $Y$, as $P(Y = 0)$, $P(Y = 1)$ and $P(Y = 2)$.
    type: vector
    answer: cakes
    tolerance: {decimals: 3}
    mistakes:
      - answer: drinks
        says: Those are the row totals, which give the distribution of $X$.
    confirm: sapply(0:2, function(y) mean(orders$y == y))
  - ask: Give the conditional distribution of $X$ given $Y = <<given>>$, for $x = 0, 1, 2$ in that order.
    type: vector
    answer: conditional
    tolerance: {decimals: 3}
    points: 2
    mistakes:
      - answer: joint[, given + 1]
        says: Those are joint probabilities. A conditional distribution must add up to 1.
      - answer: joint[, given + 1] / drinks
        says: That conditions on $X$. Divide by the probability of the value of $Y$ that is given.
    confirm: sapply(0:2, function(x) mean(orders$x[orders$y == given] == x))
  - ask: Given that a customer buys unequal numbers of drinks and pastries, what is the probability that they buy more drinks than pastries?
    type: probability
    answer: more_if_unequal
    mistakes:
      - answer: more_drinks
        says: That is $P(X > Y)$ among all customers. Leave out those with $X = Y$.
    confirm: mean((orders$x > orders$y)[orders$x != orders$y])
  - ask: Are $X$ and $Y$ independent?
    type: choice
    options:
      independent: Yes, because every cell is the product of its two marginal probabilities.
      dependent: No, because some cell is not the product of its two marginal probabilities.
    answer: verdict

solution: |
  **(a)** Add each column, to sum over the values of $X$. This gives <<cakes>>.

  **(b)** The column $y = <<given>>$ adds up to $P(Y = <<given>>) = <<cakes[given + 1]>>$. Dividing its entries by that total gives
  <<conditional>>.

  **(c)** The cells below the diagonal have $X > Y$, and add up to <<more_drinks>>. The diagonal has $X = Y$, so
  $P(X \ne Y) = 1 - <<1 - unequal>> = <<unequal>>$. The answer is $<<more_drinks>>/<<unequal>> = <<more_if_unequal>>$.

  **(d)** Independence means that $P(X = x, Y = y) = P(X = x) P(Y = y)$ in **every** cell. The row totals are <<drinks>>.
  At $x = <<worst_x>>$ and $y = <<worst_y>>$, the table has <<joint[worst]>> and the product is
  $<<drinks[worst_x + 1]>> \times <<cakes[worst_y + 1]>> = <<products[worst]>>$. <<verdict_words>>
