//! A course as the instructor keeps it: assignments, the roster, overrides and the record.

pub mod overrides;
pub mod roster;
