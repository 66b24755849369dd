use std::path::PathBuf;
use std::process::ExitCode;

use anstream::println;
use clap::Args;

use crate::app::Workspace;
use crate::app::links::revoke;
use crate::base::Result;

/// Replace one link to the web site. The old one stops working at once
#[derive(Args)]
#[command(after_help = "Examples:\n  probset revoke hw1.yaml s001\n  probset revoke hw1.yaml --instructor")]
pub struct Revoke {
    assignment: PathBuf,
    /// Their id. Their answers are kept
    #[arg(required_unless_present = "instructor", conflicts_with = "instructor")]
    student: Option<String>,
    /// Replace your own link
    #[arg(long)]
    instructor: bool,
}

impl Revoke {
    pub fn run(self) -> Result<ExitCode> {
        let workspace = Workspace::new(&self.assignment, None);
        revoke(&workspace, self.student.as_deref())?;
        let file = if self.instructor { workspace.instructor_link() } else { workspace.links() };
        println!("The new link is in {}.", file.display());
        Ok(ExitCode::SUCCESS)
    }
}
