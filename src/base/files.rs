//! File errors that name their file, and writes that cannot be left half done.

use std::fmt::Display;
use std::fs;
use std::path::Path;

use super::{Error, Result};

pub trait AtPath<T> {
    /// Puts the path in front of the error.
    fn at_path(self, path: &Path) -> Result<T>;
}

impl<T, E: Display> AtPath<T> for Result<T, E> {
    fn at_path(self, path: &Path) -> Result<T> {
        self.map_err(|error| Error::new(format!("{}: {error}", path.display())))
    }
}

/// Writes under another name and then renames, so a killed run leaves the old file or the new one.
pub fn write_atomically(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let unfinished = path.with_file_name(format!(".{name}.{}.unfinished", std::process::id()));
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).at_path(folder)?;
    }
    let written = fs::write(&unfinished, contents).and_then(|()| fs::rename(&unfinished, path));
    if written.is_err() {
        // The failed write is the error worth reporting.
        let _ = fs::remove_file(&unfinished);
    }
    written.at_path(path)
}
