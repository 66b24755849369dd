# Runs every script in a folder, each with nothing left over from the last, and lists those that stop.
local({
  attached <- search()
  failures <- character()
  for (path in list.files(commandArgs(trailingOnly = TRUE), full.names = TRUE)) {
    outcome <- try(suppressWarnings(capture.output(source(path, encoding = "UTF-8"))), silent = TRUE)
    if (inherits(outcome, "try-error")) failures <- c(failures, paste0(basename(path), ": ", trimws(outcome)))
    rm(list = ls(globalenv(), all.names = TRUE), envir = globalenv())
    for (package in setdiff(search(), attached)) detach(package, character.only = TRUE)
  }
  writeLines(failures)
})
