//! What every other module shares: errors with places, ids, points and number formatting.

mod batches;
mod contain;
mod error;
mod files;
mod ids;
pub mod number;
mod points;
mod student;
pub mod table;
pub mod text;
pub mod yaml;

pub use batches::in_batches;
pub use contain::contain_panic;
pub use error::{Error, Place, Result, Source, did_you_mean};
pub use files::{AtPath, Unfinished, keep_private, remove, write_atomically};
pub use ids::{PartLabel, StudentId};
pub use number::{DecimalMark, Numeral};
pub use points::Points;
pub use student::Student;
