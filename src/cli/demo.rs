use std::path::PathBuf;
use std::process::ExitCode;

use anstream::println;
use clap::Args;

use super::terminal::BOLD;
use crate::app::generate::Mode;
use crate::app::grade::Keys;
use crate::app::handouts::Printing;
use crate::app::{Workspace, start};
use crate::base::{Result, StudentId};

/// Set up a sample course, generate it and grade its invented submissions
#[derive(Args)]
#[command(after_help = "Example:\n  probset demo")]
pub struct Demo {
    #[arg(value_name = "DIR", default_value = "demo")]
    folder: PathBuf,
}

impl Demo {
    pub fn run(self) -> Result<ExitCode> {
        start::sample(&self.folder)?;
        let workspace = Workspace::new(&self.folder.join("hw1.yaml"), None);
        println!("{BOLD}probset generate {}{BOLD:#}", workspace.file.display());
        super::generate::generate_and_report(&workspace, Mode::Keep, &Printing::default())?;
        println!("\n{BOLD}probset grade {}{BOLD:#}", workspace.file.display());
        super::grade::grade_and_report(&workspace, &[], Keys::Shown)?;
        let student = StudentId::new("s03");
        println!("\n{BOLD}What to open{BOLD:#} (the students and their work are invented)");
        println!("  A handout:        {}", workspace.handout(&student).join("hw1.html").display());
        println!("  Their feedback:   {}", workspace.feedback(&student).display());
        println!("  The class report: {}", workspace.results().join("report.html").display());
        Ok(ExitCode::SUCCESS)
    }
}
