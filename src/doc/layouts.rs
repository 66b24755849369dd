//! The files of `templates/`, built in and replaceable per course. Each is compiled when first used.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use include_dir::{Dir, include_dir};
use tera::{Context, Delimiters, Tera};

use crate::base::{AtPath, Error, Result, did_you_mean};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");

pub struct Layouts {
    files: BTreeMap<String, Layout>,
}

struct Layout {
    /// The course's own file, if it has one.
    replacement: Option<PathBuf>,
    compiled: OnceLock<Result<Tera>>,
}

impl Layouts {
    pub fn new(course_folder: Option<&Path>) -> Result<Self> {
        let layout = |replacement| Layout { replacement, compiled: OnceLock::new() };
        let mut files: BTreeMap<_, _> =
            BUILT_IN.files().map(|file| (file.path().to_string_lossy().into_owned(), layout(None))).collect();
        if let Some(folder) = course_folder.filter(|folder| folder.is_dir()) {
            for entry in fs::read_dir(folder).at_path(folder)? {
                let entry = entry.at_path(folder)?;
                files.insert(entry.file_name().to_string_lossy().into_owned(), layout(Some(entry.path())));
            }
        }
        Ok(Self { files })
    }

    fn layout(&self, name: &str) -> Result<&Layout> {
        let hint = || did_you_mean(name, self.files.keys().map(String::as_str));
        self.files.get(name).ok_or_else(|| Error::new(format!("there is no template `{name}`{}", hint())))
    }

    pub fn bytes(&self, name: &str) -> Result<Vec<u8>> {
        match &self.layout(name)?.replacement {
            Some(path) => fs::read(path).at_path(path),
            None => Ok(BUILT_IN.get_file(name).map(|file| file.contents().to_vec()).unwrap_or_default()),
        }
    }

    pub fn source(&self, name: &str) -> Result<String> {
        Ok(String::from_utf8_lossy(&self.bytes(name)?).trim_start_matches('\u{feff}').to_owned())
    }

    pub fn render(&self, name: &str, context: &Context) -> Result<String> {
        let tera =
            self.layout(name)?.compiled.get_or_init(|| self.compile(name)).as_ref().map_err(Error::clone)?;
        tera.render(name, context).map_err(|error| failure(name, &error))
    }

    fn compile(&self, name: &str) -> Result<Tera> {
        let mut tera = Tera::default();
        // LaTeX and Typst need their braces and hashes.
        if name.ends_with(".tex") || name.ends_with(".typ") {
            let [variable_start, variable_end, block_start, block_end, comment_start, comment_end] =
                ["<<", ">>", "<%", "%>", "<#", "#>"].map(Into::into);
            let delimiters = Delimiters {
                block_start,
                block_end,
                variable_start,
                variable_end,
                comment_start,
                comment_end,
            };
            tera.set_delimiters(delimiters).map_err(|error| failure(name, &error))?;
        }
        let mut sources = BTreeMap::new();
        self.gather(name, &mut sources)?;
        tera.add_raw_templates(sources).map_err(|error| failure(name, &error))?;
        Ok(tera)
    }

    /// A template, and the others of its kind that it names in order to include or extend them.
    fn gather(&self, name: &str, sources: &mut BTreeMap<String, String>) -> Result<()> {
        let source = self.source(name)?;
        if name.ends_with(".css") || name.ends_with(".js") {
            sources.insert(name.to_owned(), format!("{{% raw %}}{source}{{% endraw %}}"));
            return Ok(());
        }
        sources.insert(name.to_owned(), source.clone());
        let is_named = |other: &&String| {
            let mentions = source
                .match_indices(other.as_str())
                .map(|(at, _)| source[..at].trim_end_matches(['"', '\'', '`', ' ']));
            mentions.into_iter().any(|before| before.ends_with("include") || before.ends_with("extends"))
        };
        for other in self.files.keys().filter(is_named) {
            if !sources.contains_key(other) {
                self.gather(other, sources)?;
            }
        }
        Ok(())
    }
}

fn failure(name: &str, error: &tera::Error) -> Error {
    Error::new(format!("templates/{name}: {}", error.to_string().trim_start_matches("error: ").trim_end()))
}
