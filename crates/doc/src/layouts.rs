//! Renders the files of `templates/`. Each is compiled when it is first used.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use probset_base::{Error, Result, did_you_mean, message};
use tera::{Context, Delimiters, Tera, Value};

use crate::catalogue::Say;
use crate::{Catalogue, Format};

/// Gives the files of `templates/`, wherever they are kept, so that this crate opens none itself.
pub trait TemplateFiles: Send + Sync {
    /// The name of every file, such as `sheet.html`.
    fn names(&self) -> Vec<String>;

    /// The contents of a file. It is asked only for one that `names` lists.
    fn read(&self, name: &str) -> Result<Vec<u8>>;
}

/// Empty until a template is first used. A fault is kept too, so it is found only once.
type Compiled = OnceLock<Result<Tera>>;

/// The templates of one course.
pub struct Layouts {
    files: Box<dyn TemplateFiles>,
    pub catalogue: Arc<Catalogue>,
    /// Has an entry for every file.
    compiled: BTreeMap<String, Compiled>,
}

impl Layouts {
    pub fn new(files: Box<dyn TemplateFiles>, catalogue: Arc<Catalogue>) -> Self {
        let compiled = files
            .names()
            .into_iter()
            .map(|name| (name, Compiled::new()))
            .collect();
        Self {
            files,
            catalogue,
            compiled,
        }
    }

    pub fn with_catalogue(self, catalogue: Arc<Catalogue>) -> Self {
        Self::new(self.files, catalogue)
    }

    /// A file as it is, such as a logo. `None` if there is no such file or it cannot be read.
    pub fn find(&self, name: &str) -> Option<Vec<u8>> {
        if !self.compiled.contains_key(name) {
            return None;
        }
        self.files.read(name).ok()
    }

    pub fn render(&self, name: &str, context: &Context) -> Result<String> {
        let Some(compiled) = self.compiled.get(name) else {
            let hint = did_you_mean(name, self.names());
            return Err(Error::new(format!("there is no template `{name}`{hint}")));
        };
        match compiled.get_or_init(|| self.compile(name)) {
            Ok(tera) => tera
                .render(name, context)
                .map_err(|error| failure(name, &error)),
            Err(error) => Err(error.clone()),
        }
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.compiled.keys().map(String::as_str)
    }

    fn compile(&self, name: &str) -> Result<Tera> {
        let mut tera = Tera::default();
        // LaTeX and Typst need their braces and hashes.
        if name.ends_with(".tex") || name.ends_with(".typ") {
            tera.set_delimiters(angle_brackets())
                .map_err(|error| failure(name, &error))?;
        }
        self.add_language(&mut tera, Format::of_template(name));
        let mut sources = self.sources(name)?;
        for (name, source) in &mut sources {
            if is_verbatim(name) {
                *source = format!("{{% raw %}}{source}{{% endraw %}}");
            }
        }
        tera.add_raw_templates(sources)
            .map_err(|error| failure(name, &error))?;
        Ok(tera)
    }

    /// Gives every template the filter `say`, the language's tag, and its way to write a colon.
    fn add_language(&self, tera: &mut Tera, format: Option<Format>) {
        let catalogue = self.catalogue.clone();
        let colon = catalogue.say(&message!("colon"));
        let colon = format.map_or_else(|| colon.clone(), |format| format.escape(&colon));
        let globals = tera.global_context();
        globals.insert_value("colon", Value::safe_string(&colon));
        globals.insert_value(
            "language",
            Value::safe_string(catalogue.language().as_str()),
        );
        tera.register_filter::<_, &str, _>("say", Say::new(catalogue, format));
    }

    /// The text of a template and of every other that it includes or extends, by name.
    pub fn sources(&self, name: &str) -> Result<BTreeMap<String, String>> {
        let mut sources = BTreeMap::new();
        self.gather(name, &mut sources)?;
        Ok(sources)
    }

    fn gather(&self, name: &str, sources: &mut BTreeMap<String, String>) -> Result<()> {
        let bytes = self.files.read(name)?;
        let text = String::from_utf8_lossy(&bytes);
        let source = text.trim_start_matches('\u{feff}');
        sources.insert(name.to_owned(), source.to_owned());
        if is_verbatim(name) {
            return Ok(());
        }
        for other in included_or_extended(source) {
            if self.compiled.contains_key(other) && !sources.contains_key(other) {
                self.gather(other, sources)?;
            }
        }
        Ok(())
    }
}

/// Braces in a stylesheet or a script are not tags.
fn is_verbatim(name: &str) -> bool {
    name.ends_with(".css") || name.ends_with(".js")
}

fn angle_brackets() -> Delimiters {
    Delimiters {
        variable_start: "<<".into(),
        variable_end: ">>".into(),
        block_start: "<%".into(),
        block_end: "%>".into(),
        comment_start: "<#".into(),
        comment_end: "#>".into(),
    }
}

/// Whatever is quoted after either word, which need not be a template's name.
fn included_or_extended(source: &str) -> impl Iterator<Item = &str> {
    let words = source.match_indices("include");
    let words = words.chain(source.match_indices("extends"));
    words.filter_map(|(start, word)| {
        let quoted = source[start + word.len()..].trim_start();
        let quote = quoted.chars().next().filter(|it| "\"'`".contains(*it))?;
        quoted[1..].split(quote).next()
    })
}

fn failure(name: &str, error: &tera::Error) -> Error {
    let report = error.to_string();
    let reason = report.trim_start_matches("error: ").trim_end();
    Error::new(format!("templates/{name}: {reason}"))
}
