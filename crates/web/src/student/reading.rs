//! How a saved answer was read, as the sheet shows it back.

use probset_course::site::objection;
use probset_doc::MathsAs;
use probset_mark::{Question, Reading, Reason, read};
use probset_practice::option_letters;
use probset_problem::typeset_formula;

/// All that follows from one answer without its key.
#[derive(Clone, Default)]
pub struct ShownReading {
    /// As plain text. Options and words need no repeating.
    pub read_as: Option<String>,
    /// As HTML, where it is a formula.
    pub typeset: Option<String>,
    pub ticked: Vec<char>,
    pub objection: Option<Reason>,
}

impl ShownReading {
    pub fn of(question: &Question, typed: &str) -> Self {
        let reading = read(question, typed);
        let mut shown = Self {
            objection: objection(question, &reading),
            ..Self::default()
        };
        match reading {
            Err(_) | Ok(Reading::Blank | Reading::Text) => {}
            Ok(Reading::Options(chosen)) => shown.ticked = option_letters(&chosen),
            Ok(reading @ Reading::Formula(_)) => {
                let formula = reading.to_string();
                let typeset = typeset_formula(&formula, question.printed_mark());
                shown.typeset = typeset.map(|text| text.html(&[], MathsAs::MathMl));
                shown.read_as = Some(formula);
            }
            Ok(reading) => shown.read_as = Some(reading.shown(question)),
        }
        shown
    }
}
