# Samples the posteriors that `bayes_lm` integrates, with JAGS, and writes jags.tsv. It takes a few minutes.
#
#   Rscript tests/regression/jags.R     # from the top of the repository
#
# Each row is an expression, its value from the draws, and that value's standard error by batch means.
# A row with no value defines `fit` for the rows after it.

batches <- 40
kept <- 200000

# `groups` has a pair for each varying term: the grouping, and the column that varies.
sample_posterior <- function(y, x, b_priors, sigma_prior, groups, sd_prior) {
  terms <- seq_along(groups)
  model <- c(
    "model { for (i in 1:length(y)) {",
    paste(c("mu[i] <- inprod(x[i, ], b)", sprintf("z%d[i] * u%d[g%d[i]]", terms, terms, terms)), collapse = " + "),
    "y[i] ~ dnorm(mu[i], 1 / sigma^2)",
    "log_density[i] <- logdensity.norm(y[i], mu[i], 1 / sigma^2) }",
    sprintf("b[%d] ~ %s", seq_along(b_priors), b_priors),
    paste("sigma ~", sigma_prior),
    # Each effect is its sd times a standard normal, which mixes well when the sd may be near 0.
    sprintf("tau%d ~ %s\nfor (j in 1:max(g%d)) { e%d[j] ~ dnorm(0, 1)\nu%d[j] <- tau%d * e%d[j] }", terms, sd_prior, terms, terms, terms, terms, terms),
    "r2 <- sd(mu)^2 / (sd(mu)^2 + sigma^2)",
    "d <- -2 * sum(log_density)",
    "y_new ~ dnorm(mu[1], 1 / sigma^2) }")
  as_r <- function(x) paste0("c(", toString(as.numeric(x)), ")")
  data <- c(paste("y <-", as_r(y)), sprintf("x <- structure(%s, .Dim = %s)", as_r(x), as_r(dim(x))),
            unlist(lapply(terms, function(k) paste0(c("g", "z"), k, " <- ", c(as_r(factor(groups[[k]][[1]])), as_r(groups[[k]][[2]] + 0 * y))))))
  watched <- c("b", "sigma", sprintf("tau%d", terms), "r2", "d", "y_new")
  folder <- tempfile()
  dir.create(folder)
  home <- setwd(folder)
  on.exit(setwd(home))
  writeLines(model, "model.bug")
  writeLines(data, "data.R")
  writeLines(c('.RNG.name <- "base::Mersenne-Twister"', ".RNG.seed <- 1", "sigma <- 1", sprintf("tau%d <- 1", terms)), "start.R")
  writeLines(c("load glm", "model in model.bug", "data in data.R", "compile", "parameters in start.R", "initialize", "update 5000",
               sprintf("monitor %s, thin(3)", watched), sprintf("update %d", 3 * kept), "coda *"), "run")
  stopifnot(system2("jags", "run", stdout = FALSE) == 0)
  matrix(scan("CODAchain1.txt", list(0, 0), quiet = TRUE)[[2]], kept)
}

check <- function(call, data, y, x, b_priors, sigma_prior, groups = list(), sd_prior = "") {
  draws <- sample_posterior(y, x, b_priors, sigma_prior, groups, sd_prior)
  row <- function(expression, column, statistic) {
    each <- tapply(draws[, column], rep(seq_len(batches), each = kept / batches), statistic)
    sprintf("%s\t%.6g\t%.2g", expression, statistic(draws[, column]), sd(each) / sqrt(batches))
  }
  statistics <- c(mean, sd, lapply(c(0.025, 0.5, 0.975), function(p) function(x) quantile(x, p)))
  rows <- function(table, at, column) mapply(row, sprintf("%s[%d, %d]", table, at, 1:5), column, statistics)
  last <- ncol(draws)
  columns <- sapply(data, function(column) paste0("c(", toString(as.numeric(column)), ")"))
  c(sub("DATA", paste0("data.frame(", toString(paste(names(data), "=", columns)), ")"), call),
    unlist(lapply(1:(last - 3), function(at) rows("parameters", at, at))),
    rows("first_row", 1, last), row("bayes_R2(fit)", last - 2, mean), row("DIC(fit)$Dbar", last - 1, mean))
}

half_cauchy <- function(scale) sprintf("dt(0, 1 / %g^2, 1) T(0, )", scale)
# Brownlee (1960), Statistical Theory and Methodology in Science and Engineering.
plant <- with(stackloss, data.frame(loss = stack.loss, air = Air.Flow - 60, water = Water.Temp - 21))
# Davies and Goldsmith (1972), Statistical Methods in Research and Production.
dye <- transform(lme4::Dyestuff, Yield = Yield - 1500)
penicillin <- droplevels(subset(lme4::Penicillin, as.integer(plate) <= 6 & as.integer(sample) <= 5))
# Belenky and others (2003), Journal of Sleep Research 12.
sleep <- droplevels(subset(lme4::sleepstudy, as.integer(Subject) <= 6 & Days %% 2 == 0))

writeLines(con = "tests/regression/jags.tsv", c(
  with(plant, check("bayes_lm(loss ~ air + water, DATA, normal(0, 0.5), exponential(0.5), normal(10, 10))", plant,
    loss, cbind(1, air, water), c("dnorm(10, 0.01)", "dnorm(0, 4)", "dnorm(0, 4)"), "dexp(0.5)")),
  with(plant, check("bayes_lm(loss ~ air + water, DATA, student_t(c(3, 1), 0, 0.25), half_cauchy(5), normal(0, 20))", plant,
    loss, cbind(1, air, water), c("dnorm(0, 0.0025)", "dt(0, 16, 3)", "dt(0, 16, 1)"), half_cauchy(5))),
  with(plant, check("bayes_lm(loss ~ air + water, DATA, student_t(4, 0, c(10, 1, 1)), exponential(1))", plant,
    loss, cbind(1, air, water), c("dt(0, 0.01, 4)", "dt(0, 1, 4)", "dt(0, 1, 4)"), "dexp(1)")),
  with(dye, check("bayes_lm(Yield ~ 1 + (1 | Batch), DATA, normal(0, 100), half_cauchy(25))", dye,
    Yield, matrix(1, 30), "dnorm(0, 0.0001)", half_cauchy(25), list(list(Batch, 1)), half_cauchy(25))),
  with(penicillin, check("bayes_lm(diameter ~ 1 + (1 | plate) + (1 | sample), DATA, normal(20, 5), exponential(1), prior_sd = half_cauchy(1))", penicillin,
    diameter, matrix(1, 30), "dnorm(20, 0.04)", "dexp(1)", list(list(plate, 1), list(sample, 1)), half_cauchy(1))),
  with(sleep, check("bayes_lm(Reaction ~ Days + (1 + Days || Subject), DATA, normal(0, 20), exponential(0.05), normal(250, 50))", sleep,
    Reaction, cbind(1, Days), c("dnorm(250, 0.0004)", "dnorm(0, 0.0025)"), "dexp(0.05)", list(list(Subject, 1), list(Subject, Days)), "dexp(0.05)"))
))
