use std::process::ExitCode;

use anstream::println;
use clap::Args;

use super::Target;
use super::terminal::Progress;
use crate::app::handouts::Printing;
use crate::app::twin::twin;
use crate::base::Result;
use crate::doc::Format;

/// Write each student a practice twin: the same problems with other numbers, and their solutions
#[derive(Args)]
#[command(after_help = "Example:\n  probset twin hw1.yaml --format pdf")]
pub struct Twin {
    #[command(flatten)]
    target: Target,
    /// Any of html, pdf, md and tex [default: html,pdf]
    #[arg(long, value_delimiter = ',', value_name = "FORMATS")]
    format: Vec<Format>,
}

impl Twin {
    pub fn run(self) -> Result<ExitCode> {
        let formats = if self.format.is_empty() { Printing::default().formats } else { self.format };
        let folder = twin(&self.target.workspace(), &formats, &Progress::new())?;
        println!("Practice sheets and their solutions are in {}.", folder.display());
        println!("Each is safe to give to its student before the deadline.");
        Ok(ExitCode::SUCCESS)
    }
}
