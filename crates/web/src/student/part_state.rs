//! What an open or closed sheet shows in and under each part.

use probset_base::{Message, PartLabel, Result, message};
use probset_course::site::links::in_a_link;
use probset_course::site::{Allowance, Check, SavedAnswers, Upload};
use probset_doc::{MathsAs, Text};
use probset_mark::{Kind, Question, Reason};
use probset_practice::ShownMark;
use serde::Serialize;

use super::boxes::Boxes;
use super::{AtSheet, ShownReading};

/// All that the ledger holds of one sheet.
pub struct Work {
    pub saved: SavedAnswers,
    pub uploads: Vec<Upload>,
    pub is_open: bool,
}

/// One part, as `site-student-part.html` sees it.
#[derive(Serialize)]
pub struct PartState<'a> {
    pub typed: &'a str,
    ticked: Vec<char>,
    boxes: Option<BoxesState>,
    is_formula: bool,
    /// The browser that last saved it.
    device: String,
    pub locked: bool,
    pub can_check: bool,
    is_answered: bool,
    is_void: bool,
    is_reopened: bool,
    /// What another member of the group had saved here.
    typed_over: Option<&'a str>,
    read_as: Option<String>,
    /// The reading as HTML, where it is a formula.
    typeset: Option<String>,
    objection: Option<Objection>,
    uploads: Vec<ShownUpload>,
    checked: Option<CheckedState>,
    /// Words on what checking it would cost.
    allowance: Option<String>,
}

#[derive(Serialize)]
struct BoxesState {
    instruction: Option<String>,
    columns: Option<usize>,
    entries: Vec<BoxState>,
}

#[derive(Serialize)]
struct BoxState {
    name: String,
    typed: String,
}

/// What is wrong with an answer whatever the key is, as `mark-reason.html` sees it.
#[derive(Serialize)]
struct Objection {
    reason: String,
}

/// The last counted check. It alone comes from the key.
#[derive(Serialize)]
struct CheckedState {
    typed: String,
    mark: ShownMark,
    /// HTML.
    hint: Option<String>,
    is_changed: bool,
    /// An earlier answer has changed since.
    is_outdated: bool,
}

/// A link to an uploaded file.
#[derive(Serialize)]
pub struct ShownUpload {
    name: String,
    link: String,
    is_picture: bool,
}

impl Work {
    pub fn is_answered(&self, label: PartLabel) -> bool {
        !self.typed(label).is_empty() || self.uploads.iter().any(|upload| upload.part == label)
    }

    pub fn typed(&self, label: PartLabel) -> &str {
        self.saved.get(&label).map_or("", |answer| &answer.typed)
    }
}

impl PartState<'_> {
    /// What its fields should hold, in their order. For options, those that are ticked.
    pub fn values(&self, question: &Question) -> Vec<String> {
        if let Some(boxes) = &self.boxes {
            let entries = boxes.entries.iter();
            return entries.map(|entry| entry.typed.clone()).collect();
        }
        if is_choice(question) && self.typed != "none" {
            return self.ticked.iter().map(char::to_string).collect();
        }
        vec![self.typed.to_owned()]
    }
}

impl AtSheet<'_> {
    pub fn part_state<'w>(&self, label: PartLabel, work: &'w Work) -> Result<PartState<'w>> {
        let sitting = &self.seat.sitting;
        let question = sitting.question(label);
        let typed = work.typed(label);
        let answer = work.saved.get(&label);
        let allowance = sitting.allowance(label, &work.saved);
        let is_void = self.seat.snapshot.decisions.is_void(label);
        let checked = match answer.and_then(|answer| answer.last_check.as_ref()) {
            Some(check) => Some(self.checked_state(label, check, work)?),
            None => None,
        };
        let readings = &self.seat.loaded.readings;
        let reading = readings.get(label, typed.to_owned(), || {
            ShownReading::of(question, typed)
        });
        let allowance_words = allowance_in_words(question, &allowance, checked.is_some());
        let boxes = Boxes::of(&question.kind).map(|boxes| self.boxes_state(label, boxes, typed));
        let objection = reading.objection.map(|reason| {
            let mut entries = boxes.iter().flat_map(|boxes| &boxes.entries);
            let why = if entries.any(|entry| entry.typed.is_empty()) {
                message!("site-fill-every-box")
            } else {
                reason.message()
            };
            Objection {
                reason: self.say(&why),
            }
        });
        let sending = answer.and_then(|answer| answer.sending);
        Ok(PartState {
            typed,
            typed_over: answer
                .and_then(|answer| answer.typed_over.as_deref())
                .filter(|&earlier| earlier != typed),
            ticked: reading.ticked,
            boxes,
            is_formula: matches!(question.kind, Kind::Formula { .. }),
            device: sending
                .map(|sending| sending.device.to_string())
                .unwrap_or_default(),
            locked: !work.is_open || allowance.is_final,
            can_check: work.is_open && !is_void && allowance.checks_left > 0,
            is_answered: work.is_answered(label),
            is_void,
            is_reopened: work.is_open && allowance.is_reopened,
            read_as: reading.read_as,
            typeset: reading.typeset,
            objection,
            uploads: self.shown_uploads(label, &work.uploads),
            checked,
            allowance: allowance_words
                .filter(|_| work.is_open && !is_void)
                .map(|words| self.say(&words)),
        })
    }

    pub fn shown_uploads(&self, label: PartLabel, all: &[Upload]) -> Vec<ShownUpload> {
        // The link is for the sheet's own page, even where a script asked from another address.
        let sheet = in_a_link(&self.desk.workspace.name);
        let own = all.iter().filter(|upload| upload.part == label);
        own.map(|upload| ShownUpload {
            name: upload.file_name(),
            link: format!("./{sheet}/{}", upload.file_name()),
            is_picture: upload.kind.is_picture(),
        })
        .collect()
    }

    /// Such as "3 of 5 answers saved."
    pub fn progress(&self, work: &Work) -> String {
        let labels = || self.seat.sitting.homework.parts().map(|(label, _)| label);
        let answered = labels().filter(|&label| work.is_answered(label)).count();
        self.say(&message!(
            "site-progress",
            answered = answered,
            parts = labels().count()
        ))
    }

    fn boxes_state(&self, label: PartLabel, boxes: Boxes, typed: &str) -> BoxesState {
        let entries = boxes.split(typed).into_iter().enumerate();
        let entries = entries.map(|(position, typed)| BoxState {
            name: self.say(&boxes.name(position)),
            typed,
        });
        let variant = &self.seat.sitting.homework.problems[label.problem].variant;
        let instruction = Boxes::instruction(variant.instruction(label.part));
        BoxesState {
            instruction: instruction.map(|words| self.say(&words)),
            columns: boxes.columns(),
            entries: entries.collect(),
        }
    }

    fn checked_state(&self, label: PartLabel, check: &Check, work: &Work) -> Result<CheckedState> {
        let sitting = &self.seat.sitting;
        let marks = &self.seat.loaded.marks;
        let mark = marks.get(label, check.clone(), || sitting.mark_of(label, check));
        let advice = sitting.advice(label, &mark)?;
        Ok(CheckedState {
            typed: match check.typed.as_str() {
                "none" => sitting.question(label).word_for_none().to_owned(),
                typed => typed.to_owned(),
            },
            mark: ShownMark::new(
                &mark,
                advice.says.as_ref().map(html),
                self.seat.snapshot.printer.catalogue(),
            ),
            hint: advice.hint.as_ref().map(html),
            is_changed: !sitting.is_same_answer(label, &check.typed, work.typed(label)),
            is_outdated: sitting.is_outdated(label, check, &work.saved),
        })
    }
}

fn is_choice(question: &Question) -> bool {
    matches!(question.kind, Kind::Choice { .. } | Kind::Choices { .. })
}

fn html(text: &Text) -> String {
    text.html(&[], MathsAs::MathMl)
}

fn allowance_in_words(
    question: &Question,
    allowance: &Allowance,
    is_checked: bool,
) -> Option<Message> {
    Some(match allowance.checks_left {
        _ if question.kind == Kind::Manual => Reason::AwaitsScore.message(),
        0 if allowance.is_final => message!("site-final"),
        0 if is_checked => message!("site-no-checks-left"),
        0 => return None,
        _ if is_choice(question) => message!("site-one-check"),
        left => message!("site-checks-left", count = left),
    })
}
