//! The practice page. All that it shows follows from a problem, a seed and the answers so far.

use std::collections::BTreeMap;

use probset_base::{Result, StudentId};
use probset_doc::{Catalogue, MathsAs, Printer, Sheet, Table};
use probset_mark::{Question, Reading, mark, read};
use probset_problem::{Problem, Rules, Seed, Variant};
use serde::Serialize;

use crate::{Answers, KeyedProblem, ShownMark, check_answers};

/// One problem with numbers to practise on.
pub struct Exercise<'a> {
    problem: &'a Problem,
    seed: u64,
    variant: Variant,
}

/// The addresses of a practice site's two pages, each relative to the other.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct Links {
    /// The list of problems.
    pub index: &'static str,
    /// The page that shows a problem.
    pub practice: &'static str,
}

impl Links {
    pub const SERVED: Self = Self {
        index: "./",
        practice: "practice",
    };
    pub const STATIC: Self = Self {
        index: "index.html",
        practice: "practice.html",
    };

    /// It has no seed, so it gives new numbers each time that it is followed.
    pub fn to_problem(self, id: &str) -> String {
        let id: String = form_urlencoded::byte_serialize(id.as_bytes()).collect();
        format!("{}?problem={id}", self.practice)
    }

    pub fn to_exercise(self, id: &str, seed: u64) -> String {
        format!("{}&seed={seed}", self.to_problem(id))
    }
}

/// What `site-practice.html` sees as `page`.
#[derive(Serialize)]
struct Page<'a> {
    problem: &'a str,
    seed: u64,
    links: Links,
    fresh: String,
    /// Lacks only the name of a data file.
    data_link: String,
    /// By label.
    parts: BTreeMap<String, PartState<'a>>,
}

/// What a page shows in and under the fields of one part.
#[derive(Default, Serialize)]
pub struct PartState<'a> {
    typed: &'a str,
    ticked: Vec<char>,
    locked: bool,
    mark: Option<ShownMark>,
    /// HTML.
    hint: Option<String>,
}

impl<'a> Exercise<'a> {
    /// The same variant that `preview` and `lint` know by this seed.
    pub fn new(problem: &'a Problem, seed: u64) -> Result<Self> {
        Self::under(problem, seed, &Rules::default())
    }

    /// The same numbers, printed and read as this catalogue's language has them.
    pub fn in_language(problem: &'a Problem, seed: u64, catalogue: &Catalogue) -> Result<Self> {
        Self::under(problem, seed, &Rules::in_language(catalogue))
    }

    fn under(problem: &'a Problem, seed: u64, rules: &Rules) -> Result<Self> {
        let variant = problem.variant(&Seed::numbered(seed), rules)?;
        Ok(Self {
            problem,
            seed,
            variant,
        })
    }

    pub fn data_file(&self, name: &str) -> Option<&Table> {
        let mut files = self.problem.data_files(&self.variant);
        files.find_map(|(file, table)| (file == name).then_some(table))
    }

    pub fn page(
        &self,
        printer: &Printer,
        links: Links,
        answers: &Answers,
        with_solution: bool,
    ) -> Result<String> {
        let id = &self.problem.id;
        let sheet = self.sheet();
        let page = Page {
            problem: id,
            seed: self.seed,
            links,
            fresh: links.to_problem(id),
            data_link: links.to_exercise(id, self.seed) + "&file=",
            parts: self.part_states(&sheet, answers, printer.catalogue()),
        };
        let worked = with_solution.then(|| vec![self.problem.worked(&self.variant)]);
        printer.worksheet("site-practice.html", &sheet, worked.as_deref(), &page)
    }

    /// It belongs to no student and no assignment.
    fn sheet(&self) -> Sheet {
        Sheet {
            name: "practice".into(),
            title: self.problem.title().into(),
            student: StudentId::new(""),
            student_name: None,
            code: format!("seed-{}", self.seed),
            form_comment: String::new(),
            course_tag: String::new(),
            is_practice: true,
            is_exam_paper: false,
            is_large_print: false,
            due: None,
            preface: Default::default(),
            instructions: Vec::new(),
            problems: vec![self.problem.sheet_problem(0, &self.variant)],
        }
    }

    fn part_states<'b>(
        &self,
        sheet: &Sheet,
        answers: &'b Answers,
        catalogue: &Catalogue,
    ) -> BTreeMap<String, PartState<'b>> {
        let keyed = KeyedProblem::for_a_page(self.problem, &self.variant);
        let mut marks = check_answers(&[keyed], answers, catalogue).marks;
        let mut hints = self.hints(sheet, answers).into_iter();
        let mut states = BTreeMap::new();
        for (part, key) in sheet.problems[0].parts.iter().zip(&self.variant.key.parts) {
            let label = part.label.to_string();
            let typed = answers.get(&label).map_or("", String::as_str);
            let state = PartState {
                typed,
                ticked: ticked(key.question(), typed),
                locked: false,
                mark: marks.remove(&label),
                hint: hints.next().flatten(),
            };
            states.insert(label, state);
        }
        states
    }

    /// For each part, its hint as HTML if the answer calls for one.
    fn hints(&self, sheet: &Sheet, answers: &Answers) -> Vec<Option<String>> {
        let labels = sheet.problems[0].parts.iter().map(|part| part.label);
        let typed: Vec<&str> = labels
            .map(|label| answers.get(&label.to_string()).map_or("", String::as_str))
            .collect();
        let marks = mark(&self.variant.key, &typed).into_iter().enumerate();
        let hints = marks.map(|(part, mark)| self.problem.hint(&self.variant, part, &mark));
        hints
            .map(|hint| Some(hint?.html(&[], MathsAs::MathMl)))
            .collect()
    }
}

/// The letters to show as ticked.
fn ticked(question: &Question, typed: &str) -> Vec<char> {
    match read(question, typed) {
        Ok(Reading::Options(chosen)) => option_letters(&chosen),
        _ => Vec::new(),
    }
}

/// The letters of the options at these positions on the sheet.
pub fn option_letters(positions: &[usize]) -> Vec<char> {
    positions
        .iter()
        .filter_map(|&index| ('A'..='Z').nth(index))
        .collect()
}
