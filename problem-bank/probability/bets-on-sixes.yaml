title: Three bets on sixes
topics: [birthday-and-dice, discrete-distributions]
level: intro

draw:
  dice_a: sample(4:8, 1)
  dice_b: sample(10:16, 1)
  dice_c: sample(16:23, 1)
  target: sample(85:99, 1) / 100

steps:
  win_a: 1 - (5 / 6)^dice_a
  lose_b: c((5 / 6)^dice_b, dice_b / 6 * (5 / 6)^(dice_b - 1))
  win_b: 1 - sum(lose_b)
  lose_c: choose(dice_c, 0:2) * (1 / 6)^(0:2) * (5 / 6)^(dice_c - 0:2)
  win_c: 1 - sum(lose_c)
  wins: c(win_a, win_b, win_c)
  best: c("A", "B", "C")[which.max(wins)]
  exact_dice: log(1 - target) / log(5 / 6)
  needed: ceiling(exact_dice)

require:
  - sort(wins)[3] - sort(wins)[2] > 0.001

statement: |
  The Newton–Pepys problem asks which of three bets on dice is the most likely to win. A stall at a fair offers its own
  version, with fair six-sided dice and the same stake and prize for each bet.

  - Bet A wins with at least one six from <<dice_a>> dice.
  - Bet B wins with at least two sixes from <<dice_b>> dice.
  - Bet C wins with at least three sixes from <<dice_c>> dice.

parts:
  - ask: What is the probability that bet A wins?
    type: probability
    answer: win_a
    tolerance: {decimals: 4}
    mistakes:
      - answer: dbinom(1, dice_a, 1 / 6)
        says: That is the chance of exactly one six. More sixes also win.
      - answer: (5 / 6)^dice_a
        says: That is the chance of losing.
    confirm: sum(dgeom(0:(dice_a - 1), 1 / 6))
  - ask: What is the probability that bet B wins?
    type: probability
    answer: win_b
    tolerance: {decimals: 4}
    mistakes:
      - answer: 1 - lose_b[1]
        says: Bet B also loses with exactly one six.
      - answer: 1 - lose_b[1] - lose_b[2] / dice_b
        says: A single six can appear on any of the dice, so that term needs a binomial coefficient.
    confirm: sum(dnbinom(0:(dice_b - 2), 2, 1 / 6))
  - ask: What is the probability that bet C wins?
    type: probability
    answer: win_c
    tolerance: {decimals: 4}
    mistakes:
      - answer: 1 - pbinom(3, dice_c, 1 / 6)
        says: Exactly three sixes is a win, so it should not be subtracted.
      - answer: dbinom(3, dice_c, 1 / 6)
        says: That is the chance of exactly three sixes. More sixes also win.
    confirm: sum(dnbinom(0:(dice_c - 3), 3, 1 / 6))
  - ask: Which bet is best for the player?
    type: choice
    options: {A: Bet A, B: Bet B, C: Bet C}
    shuffle: false
    answer: best
  - ask: What is the smallest number of dice that gives a probability above <<target>> of at least one six?
    type: integer
    answer: needed
    mistakes:
      - answer: ceiling(6 * target)
        says: The dice's chances cannot be added, or six dice would make a six certain.
      - answer: floor(exact_dice)
        says: With that many dice the probability is still short of the target.
    confirm: min(which(cumsum(dgeom(0:60, 1 / 6)) > target))

solution: |
  The number of sixes from $n$ dice is binomial, with $P(k \text{ sixes}) = \binom{n}{k} (1/6)^k (5/6)^{n - k}$. Each
  bet has few ways to lose, so use the complement.

  **(a)** Bet A loses only with no six: $1 - (5/6)^{<<dice_a>>} = <<win_a>>$.

  **(b)** Bet B loses with no six or one six: $1 - <<lose_b[1]>> - <<lose_b[2]>> = <<win_b>>$.

  **(c)** Bet C loses with no six, one or two: $1 - <<lose_c[1]>> - <<lose_c[2]>> - <<lose_c[3]>> = <<win_c>>$.

  **(d)** Bet <<best>> has the highest probability, <<max(wins)>>. Comparing the number of dice per six needed is not
  enough. In the original problem, with 6, 12 and 18 dice, that number is the same for all three bets, yet they win with
  probabilities 0.665, 0.619 and 0.597.

  **(e)** We need $(5/6)^n < <<1 - target>>$, so $n > \ln(<<1 - target>>) / \ln(5/6) = <<exact_dice>>$. That takes <<needed>> dice.
