//! Texts, figures and sheets in every format.

#[path = "../common/browser.rs"]
mod browser;
mod figures;
mod handout;
mod latex;
#[cfg(feature = "pdf")]
mod pdf;
mod samples;
mod sheets;
mod text;
