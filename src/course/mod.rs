//! A course as the instructor keeps it: assignments, the roster, overrides and the record.

mod assignment;
mod database;
mod homework;
mod key_file;
pub mod overrides;
mod questions;
mod record;
pub mod roster;
mod settings;
mod site;
mod stored;

pub use assignment::{Assignment, AssignmentFile};
pub use homework::{Assigned, Homework, ProblemSet};
pub use key_file::KeyFile;
pub use questions::questions_in;
pub use record::{Edition, Enrolment, Packed, Record};
pub use settings::{Policy, Settings, Slot};
pub use site::{Check, Release, SavedAnswer, SavedAnswers, SiteStore};
