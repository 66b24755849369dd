//! Rosters, submissions and exports, as course platforms and people make them. All students are invented.

mod damaged;
mod downloads;
mod formats;
mod identity;
mod inbox;
mod overrides;
mod packages;
mod pdf;
