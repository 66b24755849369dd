//! The commands, run as an instructor and a student run them.

#[path = "../common/course.rs"]
mod course;
#[path = "../common/desk.rs"]
mod desk;
#[path = "../common/site.rs"]
mod site;

mod bank;
mod copying;
mod dependability;
mod errors;
mod grading;
mod lint;
mod main_job;
mod manual;
mod promise;
mod record;
mod released;
mod report;
mod repository;
