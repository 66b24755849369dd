//! Pours a sheet into its layout.

use std::path::Path;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tera::{Context, Map, Value};

use super::layouts::Layouts;
use super::text::Block;
use super::value::one_line;
use super::write::{Attachments, html, latex, markdown};
use super::{Entry, MathsAs, Sheet, SheetPart, SheetProblem, Solutions, Text, WorkedProblem};
use crate::base::{Error, Points, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, clap::ValueEnum)]
pub enum Format {
    Html,
    Pdf,
    Md,
    Tex,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Html => "html",
            Self::Pdf => "pdf",
            Self::Md => "md",
            Self::Tex => "tex",
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Paper {
    #[default]
    #[serde(alias = "A4")]
    A4,
    #[serde(alias = "Letter")]
    Letter,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Printed {
    /// Names and contents: the document first, then any pictures that must lie beside it.
    pub files: Vec<(String, Vec<u8>)>,
    pub warnings: Vec<String>,
}

pub struct Printer {
    layouts: Layouts,
    paper: Paper,
}

impl Printer {
    /// Files in `course_templates`, if that folder exists, replace the built-in ones of the same name.
    pub fn new(course_templates: Option<&Path>, paper: Paper) -> Result<Self> {
        Ok(Self { layouts: Layouts::new(course_templates)?, paper })
    }

    /// Gives `hw1.pdf` or its like.
    pub fn sheet(&self, sheet: &Sheet, format: Format) -> Result<Printed> {
        self.print(sheet, None, format)
    }

    /// Gives `hw1-solutions.pdf` or its like.
    pub fn solutions(&self, solutions: &Solutions, format: Format) -> Result<Printed> {
        self.print(&solutions.sheet, Some(&solutions.problems), format)
    }

    /// A PDF of plain paragraphs.
    #[cfg(feature = "pdf")]
    pub fn plain_pdf(lines: &[String]) -> Result<Vec<u8>> {
        let lines: Vec<String> =
            lines.iter().map(|line| super::write::typst::escape(&one_line(line))).collect();
        super::pdf::compile(lines.join("\n\n"), Vec::new(), None, &mut Vec::new())
    }

    /// Any other page of `templates/`. Strings are escaped, so mark fragments of HTML `| safe`.
    pub fn page(&self, template: &str, values: &impl Serialize) -> Result<String> {
        let context =
            Context::from_serialize(values).map_err(|error| Error::new(format!("{template}: {error}")))?;
        self.layouts.render(template, &context)
    }

    /// A page that extends `worksheet.html`. It sees what a sheet's layout sees, and `page` as `page`.
    pub fn worksheet(
        &self,
        template: &str,
        sheet: &Sheet,
        worked: Option<&[WorkedProblem]>,
        page: &impl Serialize,
    ) -> Result<String> {
        let mut context = Values { format: Format::Html, attachments: Attachments::default() }
            .sheet(sheet, worked, self.paper);
        context.insert("page", page);
        context.insert("layout", template);
        self.layouts.render(template, &context)
    }

    /// A file of `templates/` as it stands, such as `style.css`.
    pub fn asset(&self, name: &str) -> Result<String> {
        self.layouts.source(name)
    }

    fn print(&self, sheet: &Sheet, worked: Option<&[WorkedProblem]>, format: Format) -> Result<Printed> {
        let stem = format!("{}{}", sheet.name, if worked.is_some() { "-solutions" } else { "" });
        let mut values = Values { format, attachments: Attachments { stem: &stem, ..Default::default() } };
        let context = values.sheet(sheet, worked, self.paper);
        let Attachments { mut files, mut warnings, .. } = values.attachments;
        let source = self.layouts.render(
            &format!("sheet.{}", if format == Format::Pdf { "typ" } else { format.extension() }),
            &context,
        )?;
        let document = match format {
            Format::Html | Format::Md => source.into_bytes(),
            Format::Tex => latex::declare_characters(source, &mut warnings).into_bytes(),
            #[cfg(feature = "pdf")]
            Format::Pdf => {
                // In the source, the footer's words would make every paragraph's style differ between students.
                files.push((
                    "footer.txt".to_owned(),
                    one_line(&format!("{} · {}", sheet.student, sheet.code)).into_bytes(),
                ));
                super::pdf::compile(source, std::mem::take(&mut files), Some(&self.layouts), &mut warnings)?
            }
            #[cfg(not(feature = "pdf"))]
            Format::Pdf => {
                return Err(Error::new("this build cannot make PDF")
                    .help("build it with the `pdf` feature, or choose another format"));
            }
        };
        files.insert(0, (format!("{stem}.{}", format.extension()), document));
        Ok(Printed { files, warnings })
    }
}

/// Makes what a layout sees. Every string is already markup of its format, so no layout can forget to escape.
struct Values<'a> {
    format: Format,
    attachments: Attachments<'a>,
}

impl<'a> Values<'a> {
    fn words(&self, words: &str) -> Value {
        let words = one_line(words);
        Value::safe_string(&match self.format {
            Format::Html => html::escape(&words),
            Format::Md => markdown::escape(&words),
            Format::Tex => latex::escape(&words),
            #[cfg(feature = "pdf")]
            Format::Pdf => super::write::typst::escape(&words),
            #[cfg(not(feature = "pdf"))]
            Format::Pdf => words,
        })
    }

    /// Words that are only read, never typed back. Typst would leave their apostrophes straight.
    fn prose(&self, words: &str) -> Value {
        if self.format == Format::Pdf && !words.contains(" '") && !words.starts_with('\'') {
            self.words(&words.replace('\'', "’"))
        } else {
            self.words(words)
        }
    }

    fn text(&mut self, text: &Text) -> Value {
        Value::safe_string(&match self.format {
            Format::Html => html::text(text, &mut self.attachments, MathsAs::MathMl),
            Format::Md => markdown::text(text, &mut self.attachments),
            Format::Tex => latex::text(text, &mut self.attachments),
            #[cfg(feature = "pdf")]
            Format::Pdf => super::write::typst::text(text, &mut self.attachments),
            #[cfg(not(feature = "pdf"))]
            Format::Pdf => String::new(),
        })
    }

    fn points(&self, points: Points) -> Value {
        self.words(&format!("{points} point{}", if points == Points::ONE { "" } else { "s" }))
    }

    /// The name, or nothing and a warning if it would print as boxes.
    fn student_name(&mut self, sheet: &Sheet) -> Value {
        let name = one_line(sheet.student_name.as_deref().unwrap_or_default());
        let written = match self.format {
            Format::Tex => {
                latex::name(&name, &mut self.attachments).map(|markup| Value::safe_string(&markup))
            }
            #[cfg(feature = "pdf")]
            Format::Pdf if !super::pdf::can_print(&name) => None,
            _ => Some(self.prose(&name)),
        };
        written.unwrap_or_else(|| {
            let (student, extension) = (&sheet.student, self.format.extension());
            self.attachments.warnings.push(format!("no font on this machine has the letters of {name}, so the .{extension} sheet of {student} shows only the id"));
            self.words("")
        })
    }

    fn sheet(&mut self, sheet: &'a Sheet, worked: Option<&'a [WorkedProblem]>, paper: Paper) -> Context {
        let problems = sheet.problems.iter().enumerate();
        let problems: Vec<Value> = problems
            .map(|(at, problem)| self.problem(at, problem, worked.and_then(|all| all.get(at))))
            .collect();
        let mut context = Context::new();
        for (name, value) in [
            ("name", self.words(&sheet.name)),
            ("title", self.prose(&sheet.title)),
            ("student", self.words(sheet.student.as_str())),
            ("student_name", self.student_name(sheet)),
            ("code", self.words(&sheet.code)),
            ("form_comment", self.words(if self.format == Format::Html { &sheet.form_comment } else { "" })),
            ("due", self.words(sheet.due.as_deref().unwrap_or_default())),
            ("points", self.points(sheet.points())),
            (
                "instructions",
                sheet.instructions.iter().map(|line| self.prose(line)).collect::<Vec<_>>().into(),
            ),
            ("problems", problems.into()),
            ("solutions", worked.is_some().into()),
            ("paper", Value::safe_string(if paper == Paper::A4 { "a4" } else { "letter" })),
        ] {
            context.insert_value(name, value);
        }
        context
    }

    fn problem(
        &mut self,
        index: usize,
        problem: &'a SheetProblem,
        worked: Option<&'a WorkedProblem>,
    ) -> Value {
        self.attachments.pictures = &problem.pictures;
        let statement = self.text(&problem.statement);
        let key = |at: usize| worked.and_then(|worked| worked.keys.get(at)).map_or("", String::as_str);
        let parts: Vec<Value> =
            problem.parts.iter().enumerate().map(|(at, part)| self.part(part, key(at))).collect();
        let solution = worked.map_or(self.words(""), |worked| {
            self.attachments.pictures = &worked.pictures;
            self.text(&worked.solution)
        });
        record([
            ("number", (index + 1).into()),
            ("title", self.prose(&problem.title)),
            ("points", self.points(problem.points)),
            ("statement", statement),
            ("data_files", problem.data_files.iter().map(|file| self.words(file)).collect::<Vec<_>>().into()),
            ("parts", parts.into()),
            ("solution", solution),
        ])
    }

    fn part(&mut self, part: &SheetPart, key: &str) -> Value {
        let ask = self.text(&part.ask);
        self.attachments.in_option = true;
        let option = |(letter, text): (char, &Text)| {
            record([("letter", Value::safe_string(&letter.to_string())), ("text", self.text(text))])
        };
        let options: Vec<Value> = part.lettered_options().map(option).collect();
        self.attachments.in_option = false;
        let entry = match part.entry {
            Entry::Line => "line",
            Entry::OneOption => "one",
            Entry::ManyOptions => "many",
            Entry::Written => "written",
        };
        record([
            ("label", Value::safe_string(&part.label.to_string())),
            ("ask", ask),
            ("starts_with_words", matches!(part.ask.blocks(), [Block::Paragraph(_), ..]).into()),
            ("points", self.points(part.points)),
            ("instruction", self.prose(&part.instruction)),
            ("unit", self.words(part.unit.as_deref().unwrap_or_default())),
            ("options", options.into()),
            ("entry", Value::safe_string(entry)),
            ("key", self.words(key)),
        ])
    }
}

fn record<const N: usize>(fields: [(&'static str, Value); N]) -> Value {
    fields.into_iter().map(|(name, value)| (name.into(), value)).collect::<Map>().into()
}
