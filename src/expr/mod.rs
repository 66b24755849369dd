//! The expression language: a small, pure subset of R.
