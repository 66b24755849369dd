//! One student's feedback page.

use serde::Serialize;

use super::{GradedPart, Marked};
use crate::base::{Points, Result};
use crate::doc::{MathsAs, Printer, Sheet, SheetPart, SheetProblem, Text, WorkedProblem};

#[derive(Serialize)]
struct Page<'a> {
    title: &'a str,
    student: &'a str,
    student_name: Option<&'a str>,
    code: &'a str,
    score: String,
    max: String,
    /// Some part has no score yet.
    provisional: bool,
    late: bool,
    /// In per cent.
    penalty: Option<String>,
    withheld: bool,
    problems: Vec<Problem<'a>>,
}

#[derive(Serialize)]
struct Problem<'a> {
    number: usize,
    title: &'a str,
    score: String,
    max: String,
    statement: String,
    parts: Vec<Part<'a>>,
    solution: String,
}

#[derive(Serialize)]
struct Part<'a> {
    label: String,
    ask: String,
    options: Vec<(char, String)>,
    unit: Option<&'a str>,
    typed: &'a str,
    verdict: &'a str,
    /// `full`, `some` or `none`, for the colour.
    credit: &'a str,
    score: String,
    max: String,
    reason: String,
    says: String,
    note: &'a str,
    key: &'a str,
}

/// `says` holds, for each part, the words for the listed mistake that it was. Without `worked`, the page
/// holds no key.
pub fn feedback_page(
    printer: &Printer,
    sheet: &Sheet,
    worked: Option<&[WorkedProblem]>,
    marked: &Marked,
    says: &[Option<Text>],
) -> Result<String> {
    let mut says = says.iter();
    let problems = sheet.problems.iter().zip(marked.problems()).enumerate().map(|(at, (problem, graded))| {
        let worked = worked.and_then(|all| all.get(at));
        let parts = problem.parts.iter().zip(graded).zip(&mut says).map(|((prompt, graded), says)| {
            let key = worked.and_then(|worked| worked.keys.get(prompt.label.part)).map_or("", String::as_str);
            part(problem, prompt, graded, says.as_ref(), key)
        });
        Problem {
            number: at + 1,
            title: &problem.title,
            score: graded.iter().map(GradedPart::score).sum::<Points>().to_string(),
            max: graded.iter().map(GradedPart::max).sum::<Points>().to_string(),
            statement: problem.statement.html(&problem.pictures, MathsAs::MathMl),
            parts: parts.collect(),
            solution: worked.map(|own| own.solution.html(&own.pictures, MathsAs::MathMl)).unwrap_or_default(),
        }
    });
    let page = Page {
        title: &sheet.title,
        student: sheet.student.as_str(),
        student_name: sheet.student_name.as_deref(),
        code: &sheet.code,
        score: marked.score().to_string(),
        max: marked.max().to_string(),
        provisional: marked.parts.iter().any(GradedPart::awaits_score),
        late: marked.late,
        penalty: (marked.penalty > Points::ZERO)
            .then(|| (marked.penalty * Points::share(100, 1)).to_string()),
        withheld: worked.is_none(),
        problems: problems.collect(),
    };
    printer.page("feedback.html", &page)
}

fn part<'a>(
    problem: &SheetProblem,
    prompt: &'a SheetPart,
    graded: &'a GradedPart,
    says: Option<&Text>,
    key: &'a str,
) -> Part<'a> {
    let html = |text: &Text| text.html(&problem.pictures, MathsAs::MathMl);
    Part {
        label: prompt.label.to_string(),
        ask: html(&prompt.ask),
        options: prompt.lettered_options().map(|(letter, text)| (letter, html(text))).collect(),
        unit: prompt.unit.as_deref(),
        typed: &graded.typed,
        verdict: graded.verdict(),
        credit: match graded.score() {
            score if score >= graded.max() => "full",
            score if score > Points::ZERO || graded.awaits_score() => "some",
            _ => "none",
        },
        score: graded.score().to_string(),
        max: graded.max().to_string(),
        reason: if graded.needs_no_reason() { String::new() } else { graded.reason(None) },
        says: says.filter(|_| graded.ruling.is_none()).map(html).unwrap_or_default(),
        note: &graded.note,
        key,
    }
}
