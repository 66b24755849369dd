//! Marks as people read them: feedback for each student, and the class report.

mod class_page;
mod copying;
mod feedback;
mod plots;
mod statistics;
pub mod wrong_answers;

pub use class_page::ClassPage;
pub use copying::{Copying, Fingerprint, Resemblance, Spare};
pub use feedback::{FeedbackValues, feedback_page};
pub use statistics::{CommonMistake, Observation, PartStatistics, Statistics};
