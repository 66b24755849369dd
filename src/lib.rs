//! Gives every student their own statistics homework, and grades it.
//!
//! `docs/architecture.md` says what each module owns and which others it may use.

pub mod app;
pub mod base;
pub mod cli;
pub mod course;
pub mod doc;
pub mod expr;
pub mod intake;
pub mod mark;
pub mod problem;
pub mod report;
pub mod serve;
pub mod stats;
