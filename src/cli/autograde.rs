use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;

use crate::app::export::autograde::autograde;
use crate::base::Result;

/// Mark one Gradescope submission. The exported autograder runs this
#[derive(Args)]
pub struct Autograde {
    /// The folder with source/, submission/ and submission_metadata.json
    root: PathBuf,
    /// Show marks at once, and not only once grades are published
    #[arg(long)]
    show_marks: bool,
}

impl Autograde {
    pub fn run(self) -> Result<ExitCode> {
        autograde(&self.root, self.show_marks).map(|()| ExitCode::SUCCESS)
    }
}
