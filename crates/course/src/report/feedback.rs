//! One student's feedback page.

use std::collections::BTreeMap;

use probset_base::{Message, Points, Result, message};
use probset_doc::{Catalogue, MathsAs, Printer, Sheet, Text, WorkedProblem};
use probset_practice::{ShownMark, option_letters, score_out_of};
use serde::Serialize;

use crate::grades::{GradedPart, Marked};

/// What `feedback.html` sees as `page`.
#[derive(Serialize)]
pub struct FeedbackValues<'a> {
    /// With the sheet's decimal mark.
    score: String,
    /// Of the parts that have a score.
    max: f64,
    /// Some part has no score yet.
    provisional: bool,
    /// The points of those parts.
    unscored: f64,
    late: bool,
    /// Such as "1b, 2a". Empty unless only some parts were late.
    late_parts: String,
    /// In per cent.
    penalty: Option<f64>,
    /// Some parts lose less than `penalty`, since they were less late.
    penalty_differs: bool,
    /// The note beside a total that the instructor gave, which may be empty.
    given_total: Option<&'a str>,
    /// Such as "3 of 4", for each problem.
    problems: Vec<String>,
    parts: BTreeMap<String, ShownPart<'a>>,
}

#[derive(Serialize)]
struct ShownPart<'a> {
    typed: &'a str,
    note: &'a str,
    /// The name and points of each item of the rubric that they were given.
    items: Vec<(&'a str, String)>,
    /// The letters of the options that they wrongly chose or missed.
    misjudged: Vec<char>,
    #[serde(flatten)]
    mark: ShownMark,
}

/// The points of some parts, in which one that awaits its score does not count as lost.
struct Tally {
    score: Points,
    max: Points,
    unscored: Points,
}

impl Tally {
    fn of(parts: &[GradedPart]) -> Self {
        let max: Points = parts.iter().map(GradedPart::max).sum();
        let waiting = parts.iter().filter(|part| part.awaits_score());
        let unscored = waiting.map(GradedPart::max).sum();
        Self {
            score: parts.iter().map(GradedPart::score).sum(),
            max: max - unscored,
            unscored,
        }
    }

    fn message(&self) -> Message {
        if self.unscored == Points::ZERO {
            score_out_of(self.score, self.max)
        } else if self.max == Points::ZERO {
            message!("feedback-problem-unscored")
        } else {
            message!(
                "feedback-so-far",
                score = score_out_of(self.score, self.max)
            )
        }
    }
}

fn late_parts(marked: &Marked) -> String {
    let labels: Vec<String> = marked
        .late_parts()
        .map(|part| part.label.to_string())
        .collect();
    if labels.len() == marked.parts.len() {
        String::new()
    } else {
        labels.join(", ")
    }
}

impl<'a> FeedbackValues<'a> {
    /// `says` holds, for each part, the words for the listed mistake that it was.
    pub fn new(
        marked: &'a Marked,
        says: &[Option<Text>],
        shows_keys: bool,
        catalogue: &Catalogue,
    ) -> Self {
        let mut parts = BTreeMap::new();
        for (part, says) in marked.parts.iter().zip(says) {
            // A rubric tells what a good answer says, so it waits for the solutions.
            let items = part.items.iter().filter(|_| shows_keys);
            let misjudged = if shows_keys && part.ruling.is_none() {
                option_letters(&part.mark.misjudged)
            } else {
                Vec::new()
            };
            let shown = ShownPart {
                misjudged,
                items: items
                    .map(|item| {
                        (
                            item.name.as_str(),
                            catalogue.decimal_mark().write(&item.signed_points()),
                        )
                    })
                    .collect(),
                typed: &part.typed,
                note: &part.note,
                mark: part.shown(
                    says.as_ref().map(|text| text.html(&[], MathsAs::MathMl)),
                    catalogue,
                ),
            };
            parts.insert(part.label.to_string(), shown);
        }
        let unscored = marked.unscored();
        let problems = marked.problems().map(|parts| {
            let mut points = Tally::of(parts).message();
            if parts[0].is_bonus {
                points = message!("sheet-bonus", points = points);
            }
            catalogue.say(&points)
        });
        Self {
            score: catalogue
                .decimal_mark()
                .write(&marked.score().for_reading().to_string()),
            max: (marked.max() - unscored).for_reading().to_f64(),
            provisional: marked.is_provisional(),
            unscored: unscored.for_reading().to_f64(),
            late: marked.is_late(),
            late_parts: late_parts(marked),
            penalty: (marked.is_late() && marked.penalty() > Points::ZERO).then(|| {
                (marked.penalty() * Points::share(100, 1))
                    .for_reading()
                    .to_f64()
            }),
            penalty_differs: marked
                .late_parts()
                .any(|part| part.penalty != marked.penalty()),
            given_total: marked.given_total.as_ref().map(|total| total.note.as_str()),
            problems: problems.collect(),
            parts,
        }
    }
}

/// `says` is as for [`FeedbackValues::new`]. Without `worked`, the page holds no key.
pub fn feedback_page(
    printer: &Printer,
    sheet: &Sheet,
    worked: Option<&[WorkedProblem]>,
    marked: &Marked,
    says: &[Option<Text>],
) -> Result<String> {
    let page = FeedbackValues::new(marked, says, worked.is_some(), printer.catalogue());
    if marked.is_itemised() {
        return printer.worksheet("feedback.html", sheet, worked, &page);
    }
    let heading_alone = Sheet {
        code: String::new(),
        problems: Vec::new(),
        ..sheet.clone()
    };
    printer.worksheet("feedback.html", &heading_alone, worked, &page)
}
