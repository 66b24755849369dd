# The best fit passes through p points. Reweighting comes near it, and then the nearest points are tried.
lad <- function(formula, data = NULL) plain_fit(formula, data, function(x, y) {
  e <- lm.fit(x, y)$residuals
  for (step in 1:300) e <- lm.wfit(x, y, 1 / pmax(abs(e), 1e-8 * sd(y)))$residuals
  distinct <- which(!duplicated(cbind(x, y)))
  near <- head(distinct[order(abs(e[distinct]))], ncol(x) + 5)
  fits <- combn(length(near), ncol(x), simplify = FALSE, function(i) qr.coef(qr(x[near[i], , drop = FALSE]), y[near[i]]))
  fits[[which.min(sapply(fits, function(b) sum(abs(y - x %*% b))))]]
})
