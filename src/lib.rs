//! Gives every student their own statistics homework, and grades it.
//!
//! `docs/architecture.md` says what each module owns and which others it may use.

pub mod base;
pub mod course;
pub mod doc;
pub mod expr;
pub mod intake;
pub mod mark;
pub mod stats;
