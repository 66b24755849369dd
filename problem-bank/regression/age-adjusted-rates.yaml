title: Crude and age-adjusted death rates
topics: [confounding]
level: intro

draw:
  role: sample(1:3)
  size: sample(40:110, 3)
  old_share: c(runif(1, 0.22, 0.26), runif(1, 0.1, 0.13), runif(1, 0.2, 0.25))[role]
  middle_share: runif(3, 0.28, 0.36)
  people: 100 * round(10 * unname(rbind(size * (1 - old_share - middle_share), size * middle_share, size * old_share)))
  deaths: round(people / 1000 * outer(c(runif(1, 0.6, 0.9), runif(1, 3.5, 5), runif(1, 34, 42)), c(1, 1.17, 1.36)[role]) * runif(9, 0.97, 1.03))
  standard_older: c(sample(30:35, 1), sample(16:20, 1))

steps:
  towns: c("Northby", "Eastham", "Westwick")
  standard: c(100 - sum(standard_older), standard_older)
  standard_matrix: matrix(rep(standard, 3), 3)
  counts: data.frame(Town = rep(towns, each = 3), Age = rep(c("0 to 39", "40 to 64", "65 and over"), 3), Residents = c(people), Deaths = c(deaths))
  crude: 1000 * colSums(deaths) / colSums(people)
  rates: 1000 * deaths / people
  adjusted: colSums(rates * standard_matrix) / 100
  healthy: which(role == 1)
  young: which(role == 2)
  worst: which(role == 3)
  reverses: function(i, j) all((rates[, i] - rates[, j]) * (crude[i] - crude[j]) < 0)
  reversed: c(reverses(1, 2), reverses(1, 3), reverses(2, 3))
  pair: c("north_east", "north_west", "east_west")[which.max(reversed)]
  flattered: c("north", "east", "west")[which.min(crude / adjusted)]

require:
  - sum(reversed) == 1
  - all(rates[, healthy] < rates[, young]) && all(rates[, young] < rates[, worst])
  - crude[healthy] > crude[young] + 0.3
  - crude[young] < adjusted[young] && all(crude[-young] > adjusted[-young])

statement: |
  A health authority compares last year's deaths in three towns.

  <<counts>>

  In its standard population, <<standard[1]>>% of people are aged 0 to 39, <<standard[2]>>% are 40 to 64 and
  <<standard[3]>>% are 65 and over. Give every rate per 1,000 residents, in the order Northby, Eastham, Westwick.

parts:
  - ask: Find the three crude death rates, which ignore age.
    type: vector
    answer: crude
    tolerance: {decimals: 2}
    mistakes:
      - answer: colMeans(rates)
        says: The age groups differ in size, so their rates cannot simply be averaged. Divide all deaths by all residents.
    confirm: sapply(1:3, function(j) uniroot(function(rate) sum(deaths[, j] - rate * people[, j] / 1000), c(0, 100), tol = 1e-10)$root)
  - ask: >-
      Simpson's paradox occurs when one town has the lower death rate in every age group, yet the higher crude rate.
      Which two towns show it?
    type: choice
    options:
      north_east: Northby and Eastham
      north_west: Northby and Westwick
      east_west: Eastham and Westwick
    answer: pair
  - ask: >-
      Find the three directly age-adjusted rates: the crude rate that each town would have if it kept its own rate in
      each age group but had the age distribution of the standard population.
    type: vector
    answer: adjusted
    points: 2
    tolerance: {decimals: 2}
    mistakes:
      - answer: colMeans(rates)
        says: That gives the three age groups equal weight. Weight them by their shares of the standard population.
      - answer: 1000 * colSums(deaths * standard_matrix) / colSums(people * standard_matrix)
        says: Apply the standard shares to the age groups' rates, not to their counts.
    confirm: sapply(1:3, function(j) mean(rep(rates[, j], times = standard)))
  - ask: Which town's crude rate looks better than it should, because its residents are younger than the standard population?
    type: choice
    shuffle: false
    options:
      north: Northby
      east: Eastham
      west: Westwick
    answer: flattered

solution: |
  **(a)** Divide all deaths by all residents. For Northby this is
  $1000 \times <<sum(deaths[, 1])>> / <<sum(people[, 1])>> = <<round(crude[1], 3)>>$. For Eastham it is
  <<round(crude[2], 3)>>, and for Westwick <<round(crude[3], 3)>>.

  **(b)** The rates per 1,000 within the age groups are:

  <<data.frame(Age = counts$Age[1:3], Northby = round(rates[, 1], 3), Eastham = round(rates[, 2], 3), Westwick = round(rates[, 3], 3))>>

  <<towns[healthy]>> is below <<towns[young]>> in every row, yet has the higher crude rate. <<towns[worst]>> is the
  highest in every row and also overall, so it shows no reversal with either.

  **(c)** Weight every town's rates by the same shares. For Northby,
  $$<<standard[1] / 100>> \times <<rates[1, 1]>> + <<standard[2] / 100>> \times <<rates[2, 1]>> + <<standard[3] / 100>> \times <<rates[3, 1]>> = <<round(adjusted[1], 3)>>.$$
  For Eastham the result is <<round(adjusted[2], 3)>>, and for Westwick <<round(adjusted[3], 3)>>. With common weights, the
  towns rank as they do within each age group.

  **(d)** Only <<round(100 * people[3, young] / sum(people[, young]))>>% of the residents of <<towns[young]>> are 65 or over,
  against <<standard[3]>>% of the standard population, so its crude rate is below its adjusted rate. Age is a
  *confounder*: it differs between the towns and it affects the risk of death.
