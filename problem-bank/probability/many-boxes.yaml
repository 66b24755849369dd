title: A game show with many boxes
topics: [monty-hall]
level: intermediate

draw:
  boxes: sample(6:15, 1)
  opened: sample(2:(boxes - 3), 1)
  prize: sample(seq(2000, 9500, by = 500), 1)
  fee: signif(prize * opened / (boxes * (boxes - opened - 1)) * exp(sample(c(-1, 1), 1) * runif(1, 0.2, 0.7)), 2)

steps:
  left: boxes - opened - 1
  switching: (boxes - 1) / (boxes * left)
  gain: prize * (switching - 1 / boxes)
  ignorant: 1 / (boxes - opened)
  advice: if (gain > fee) "pay" else "stay"
  advice_words: c(pay = "less than the gain, so you should pay and switch", stay = "more than the gain, so you should stay")[advice]

statement: |
  One of $n$ boxes, chosen at random, holds a prize of £<<prize>>. The rest are empty. You pick a box. The host knows
  where the prize is, and always opens $k$ empty boxes other than yours, choosing at random among those allowed. You may
  then stay with your box, or switch to one of the other closed boxes.

  Answer the first part in symbols. In the others, take $n = <<boxes>>$ and $k = <<opened>>$.

parts:
  - ask: Write the probability that you win if you switch, in terms of $n$ and $k$.
    type: formula
    variables: {n: [8, 20], k: [1, 5]}
    answer: (n - 1) / (n * (n - k - 1))
    points: 2
    mistakes:
      - answer: 1 / (n - k)
        says: The closed boxes are not equally likely. The host could never have opened yours.
      - answer: (n - 1) / n
        says: That is the chance that the prize is in some other box, but you may take only one of them.
    confirm: >-
      (function(yours, other) other / (yours + (n - k - 1) * other))(beta(k + 1, n - k) * n, beta(k + 1, n - k - 1) * (n - 1))
  - ask: Evaluate that probability for this show.
    type: probability
    answer: switching
    mistakes:
      - answer: ignorant
        says: The closed boxes are not equally likely. The host could never have opened yours.
    confirm: (1 / choose(boxes - 2, opened)) / (1 / choose(boxes - 1, opened) + left / choose(boxes - 2, opened))
  - ask: By how much does switching raise your expected winnings, compared with staying?
    answer: gain
    unit: pounds
    mistakes:
      - answer: prize * switching
        says: That is the expected prize if you switch. Staying has some value too.
    confirm: (function(weights) prize * (weights[2] - weights[1]) / sum(weights))(1 / choose(boxes - c(1, rep(2, left)), opened))
  - ask: The host charges £<<fee>> for a switch. If you want the highest expected winnings after any charge, what should you do?
    type: choice
    options:
      pay: Pay the charge and switch to another box.
      stay: Pay nothing and stay with your own box.
    answer: advice
  - ask: >-
      A stand-in host does not know where the prize is, and opens <<opened>> of the other boxes at random. They all happen
      to be empty. What is now the probability that you win if you switch?
    type: probability
    answer: ignorant
    mistakes:
      - answer: switching
        says: This host might have revealed the prize. That this did not happen is evidence in favour of your own box too.
      - answer: 1 / boxes
        says: That is the probability before any box is opened.
    confirm: (function(missed) (boxes - 1) * missed / (1 + (boxes - 1) * missed) / left)(dhyper(0, 1, boxes - 2, opened))

solution: |
  **(a)** The host can open $k$ empty boxes wherever the prize is, so doing so says nothing about your box, which keeps its
  probability $1/n$. The remaining $(n - 1)/n$ is shared equally among the $n - k - 1$ other closed boxes:
  $$P(\text{win by switching}) = \frac{n - 1}{n(n - k - 1)}.$$

  **(b)** Here that is $<<boxes - 1>>/(<<boxes>> \times <<left>>) = <<switching>>$, against $1/<<boxes>> = <<1 / boxes>>$ for staying.

  **(c)** The gain, in pounds, is $<<prize>> \times (<<switching>> - <<1 / boxes>>) = <<gain>>$.

  **(d)** The charge of £<<fee>> is <<advice_words>>.

  **(e)** The stand-in picks boxes without regard to the prize. So the chance of opening these boxes and finding them empty
  is the same whichever of the <<boxes - opened>> closed boxes holds it, yours included. Each has probability
  $1/<<boxes - opened>> = <<ignorant>>$, and switching gains nothing. You see the same open boxes as before, but what they
  tell you depends on the rule that opened them.
