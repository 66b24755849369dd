//! Pours a sheet into its layout.

use std::collections::BTreeMap;
use std::str::FromStr;
use std::sync::Arc;

use probset_base::{Error, Language, PartLabel, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tera::Context;

use crate::layout_values::LayoutValues;
use crate::layouts::{Layouts, TemplateFiles};
use crate::value::one_line;
use crate::write::{Attachments, html, latex, markdown, typst};
use crate::{Catalogue, PartGuide, Sheet, Solutions, Typesetter, WorkedProblem};

/// A kind of file that a sheet can be printed as.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Format {
    Html,
    Pdf,
    Md,
    Tex,
}

impl Format {
    pub const ALL: [Self; 4] = [Self::Html, Self::Pdf, Self::Md, Self::Tex];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Html => "html",
            Self::Pdf => "pdf",
            Self::Md => "md",
            Self::Tex => "tex",
        }
    }

    /// Plain words as markup.
    pub(crate) fn escape(self, words: &str) -> String {
        match self {
            Self::Html => html::escape(words),
            Self::Md => markdown::escape(words),
            Self::Tex => latex::escape(words),
            Self::Pdf => typst::escape(words),
        }
    }

    /// What a template makes, going by its extension. `None` for plain text.
    pub(crate) fn of_template(name: &str) -> Option<Self> {
        match name.rsplit_once('.')? {
            (_, "typ") => Some(Self::Pdf),
            (_, extension) => extension.parse().ok(),
        }
    }

    /// The template that lays out a sheet.
    fn layout(self) -> &'static str {
        match self {
            Self::Html => "sheet.html",
            Self::Pdf => "sheet.typ",
            Self::Md => "sheet.md",
            Self::Tex => "sheet.tex",
        }
    }
}

/// Reads a format from its extension.
impl FromStr for Format {
    type Err = String;

    fn from_str(extension: &str) -> Result<Self, String> {
        Self::ALL
            .into_iter()
            .find(|format| format.extension() == extension)
            .ok_or_else(|| format!("`{extension}` is not one of html, pdf, md and tex"))
    }
}

// The size of a printed page. A doc comment here would be copied into the published schemas.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Paper {
    #[default]
    #[serde(alias = "A4")]
    A4,
    #[serde(alias = "Letter")]
    Letter,
}

/// The files of one printed sheet, and what could not be printed as it was written.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Printed {
    /// Names and contents: the document first, then any pictures that must lie beside it.
    pub files: Vec<(String, Vec<u8>)>,
    pub warnings: Vec<String>,
}

/// A sheet with its texts, maths and figures already HTML. Its copies share them.
#[derive(Debug, Clone)]
pub struct SheetValues(Context);

/// Prints sheets and pages with one course's templates, language and paper.
pub struct Printer {
    layouts: Layouts,
    paper: Paper,
    typesetter: Option<&'static dyn Typesetter>,
}

impl Printer {
    /// Without a typesetter it cannot make PDF.
    pub fn new(
        templates: Box<dyn TemplateFiles>,
        catalogue: Arc<Catalogue>,
        paper: Paper,
        typesetter: Option<&'static dyn Typesetter>,
    ) -> Self {
        Self {
            layouts: Layouts::new(templates, catalogue),
            paper,
            typesetter,
        }
    }

    /// The same templates in another language.
    pub fn with_catalogue(self, catalogue: Arc<Catalogue>) -> Self {
        Self {
            layouts: self.layouts.with_catalogue(catalogue),
            ..self
        }
    }

    /// The words of the language that it prints in.
    pub fn catalogue(&self) -> &Arc<Catalogue> {
        &self.layouts.catalogue
    }

    /// An error in a build that cannot make PDF.
    pub fn typesetter(&self) -> Result<&'static dyn Typesetter> {
        self.typesetter.ok_or_else(|| {
            Error::new("this build cannot make PDF")
                .help("build it with the `pdf` feature, or choose another format")
        })
    }

    /// Gives `hw1.pdf` or its like.
    pub fn sheet(&self, sheet: &Sheet, format: Format) -> Result<Printed> {
        self.print(sheet, None, format)
    }

    /// Gives `hw1-solutions.pdf` or its like.
    pub fn solutions(&self, solutions: &Solutions, format: Format) -> Result<Printed> {
        self.print(&solutions.sheet, Some(&solutions.problems), format)
    }

    /// The PDF by which one version of a paper exam is marked.
    pub fn marking_key(
        &self,
        solutions: &Solutions,
        guides: &[(PartLabel, PartGuide)],
    ) -> Result<Vec<u8>> {
        let sheet = &solutions.sheet;
        let mut attachments = Attachments::default();
        let mut context = LayoutValues::new(Format::Pdf, self.catalogue(), &mut attachments).sheet(
            sheet,
            Some(&solutions.problems),
            self.paper,
        );
        let guides =
            LayoutValues::new(Format::Pdf, self.catalogue(), &mut attachments).guides(guides);
        context.insert_value("guides", guides);
        let source = self.layouts.render("exam-key.typ", &context)?;
        self.typeset(sheet, source, attachments.files, &mut Vec::new())
    }

    /// A PDF of plain paragraphs, of which the first is its title.
    pub fn plain_pdf(&self, lines: &[String], language: &Language) -> Result<Vec<u8>> {
        let paragraphs: Vec<String> = lines
            .iter()
            .map(|line| typst::escape(&one_line(line)))
            .collect();
        let title = paragraphs.first().map_or("", String::as_str);
        let language = typst::quoted(language.without_region());
        let body = paragraphs.join("\n\n");
        let source = format!(
            "#set document(title:[{title}])\n#set text(lang:{language})\n\
             #show heading:set text(11pt)\n= {body}"
        );
        self.typesetter()?
            .compile(source, Vec::new(), &|_| None, &mut Vec::new())
    }

    /// Any other page of `templates/`. Strings are escaped, so mark fragments of HTML `| safe`.
    pub fn page(&self, template: &str, values: &impl Serialize) -> Result<String> {
        let context = Context::from_serialize(values)
            .map_err(|error| Error::new(format!("{template}: {error}")))?;
        self.layouts.render(template, &context)
    }

    /// The text of a template and of every other that it uses, by name.
    pub fn templates_behind(&self, template: &str) -> Result<BTreeMap<String, String>> {
        self.layouts.sources(template)
    }

    /// A page that extends `worksheet.html`. It sees what a sheet's layout sees, and also `page`.
    pub fn worksheet(
        &self,
        template: &str,
        sheet: &Sheet,
        worked: Option<&[WorkedProblem]>,
        page: &impl Serialize,
    ) -> Result<String> {
        self.worksheet_from(template, self.typeset_for_pages(sheet, worked), page)
    }

    /// The costly half of [`Self::worksheet`], for a sheet that is shown again and again.
    pub fn typeset_for_pages(
        &self,
        sheet: &Sheet,
        worked: Option<&[WorkedProblem]>,
    ) -> SheetValues {
        let mut attachments = Attachments::default();
        let values = LayoutValues::new(Format::Html, self.catalogue(), &mut attachments);
        SheetValues(values.sheet(sheet, worked, self.paper))
    }

    /// The other half.
    pub fn worksheet_from(
        &self,
        template: &str,
        SheetValues(mut context): SheetValues,
        page: &impl Serialize,
    ) -> Result<String> {
        context.insert("page", page);
        context.insert("layout", template);
        self.layouts.render(template, &context)
    }

    fn print(
        &self,
        sheet: &Sheet,
        worked: Option<&[WorkedProblem]>,
        format: Format,
    ) -> Result<Printed> {
        let suffix = if worked.is_some() { "-solutions" } else { "" };
        let stem = format!("{}{suffix}", sheet.name);
        let mut attachments = Attachments {
            stem: &stem,
            typesetter: self.typesetter,
            ..Default::default()
        };
        let context = LayoutValues::new(format, self.catalogue(), &mut attachments)
            .sheet(sheet, worked, self.paper);
        let source = self.layouts.render(format.layout(), &context)?;

        let mut files = attachments.files;
        let mut warnings = attachments.warnings;
        let document = match format {
            Format::Html | Format::Md => source.into_bytes(),
            Format::Tex => latex::declare_characters(source, &mut warnings).into_bytes(),
            Format::Pdf => {
                // The pictures go inside a PDF, so none is left to lie beside it.
                let pictures = std::mem::take(&mut files);
                self.typeset(sheet, source, pictures, &mut warnings)?
            }
        };
        files.insert(0, (format!("{stem}.{}", format.extension()), document));
        Ok(Printed { files, warnings })
    }

    fn typeset(
        &self,
        sheet: &Sheet,
        source: String,
        mut files: Vec<(String, Vec<u8>)>,
        warnings: &mut Vec<String>,
    ) -> Result<Vec<u8>> {
        // The footer is a file because, in the source, its words would make every paragraph's
        // style differ between students, and then no layout could be reused.
        let footer = one_line(&format!("{} · {}", sheet.student, sheet.code));
        files.push(("footer.txt".to_owned(), footer.into_bytes()));
        let find_template = |name: &str| self.layouts.find(name);
        self.typesetter()?
            .compile(source, files, &find_template, warnings)
    }
}
