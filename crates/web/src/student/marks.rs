//! A sheet after its release: the feedback page, and requests to have a part looked at again.

use std::collections::BTreeMap;

use probset_base::{Message, PartLabel, Points, Result, message};
use probset_course::grades::Grading;
use probset_course::report::FeedbackValues;
use probset_course::site::Review;
use probset_practice::score_out_of;
use serde::Serialize;

use super::AtSheet;
use super::frame::Frame;
use super::part_state::{ShownUpload, Work};
use crate::fields::{Fields, tidy};
use crate::reply::{Refusal, Reply};

/// What `site-marks.html` sees as `page`.
#[derive(Serialize)]
struct Page<'a> {
    #[serde(flatten)]
    marks: Marks<'a>,
    is_marked: bool,
    frame: Frame,
    data_link: String,
    void: Option<String>,
    /// The words of each part's form for asking.
    ask: String,
    ask_why: String,
    send: String,
    /// By label.
    extras: BTreeMap<String, Extra<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Marks<'a> {
    Marked(FeedbackValues<'a>),
    Unmarked {
        summary: String,
        why_unmarked: String,
        /// Empty.
        parts: BTreeMap<String, ()>,
    },
}

/// What only the site knows of one part.
#[derive(Serialize)]
struct Extra<'a> {
    saved: &'a str,
    uploads: Vec<ShownUpload>,
    review: Option<ShownReview<'a>>,
}

#[derive(Serialize)]
struct ShownReview<'a> {
    reason: &'a str,
    reply: Option<&'a str>,
}

impl AtSheet<'_> {
    pub fn marks_page(&self, work: &Work) -> Result<Reply> {
        let snapshot = &self.seat.snapshot;
        let homework = &self.seat.sitting.homework;
        // Work that is waiting must be taken in first, or it would seem to follow the keys.
        let Some(class_marks) = self.desk.marks(snapshot, &self.seat.sitting.admission)? else {
            return Ok(Refusal::MarksUpdating.into());
        };
        let grading = class_marks
            .book
            .grading(&self.seat.enrolment().student.id, homework)?;
        let reviews = self.note_visit()?;
        let marks = match &grading {
            Some(Grading::Marked(marked)) => {
                let parts = marked.parts.iter();
                let says = parts.map(|part| snapshot.set.says(homework, part.label, &part.mark));
                let says: Vec<_> = says.collect::<Result<_>>()?;
                Marks::Marked(FeedbackValues::new(
                    marked,
                    &says,
                    true,
                    snapshot.printer.catalogue(),
                ))
            }
            Some(Grading::Missing) => self.unmarked(
                score_out_of(Points::ZERO, self.max()),
                message!("site-missing-about"),
            ),
            Some(Grading::Excused) => {
                self.unmarked(message!("site-excused"), message!("site-excused-about"))
            }
            Some(Grading::Held) | None => {
                self.unmarked(message!("site-not-marked"), message!("site-unmarked-about"))
            }
        };
        let extras = homework.parts().map(|(label, _)| {
            let review = reviews.iter().find(|review| review.part == label);
            let extra = Extra {
                saved: work.typed(label),
                uploads: self.shown_uploads(label, &work.uploads),
                review: review.map(|review| ShownReview {
                    reason: &review.reason,
                    reply: review.reply.as_ref().map(|reply| reply.words.as_str()),
                }),
            };
            (label.to_string(), extra)
        });
        let is_marked = matches!(marks, Marks::Marked(_));
        let page = Page {
            marks,
            is_marked,
            frame: self.frame(),
            data_link: format!("{}/", self.here),
            void: self.void_notice(),
            ask: self.say(&message!("site-review-ask")),
            ask_why: self.say(&message!("site-review-why")),
            send: self.say(&message!("site-review-send")),
            extras: extras.collect(),
        };
        let texts = self.typeset(Some(&snapshot.set.worked(homework)?))?;
        let printer = &snapshot.printer;
        let html = printer.worksheet_from("site-marks.html", texts, &page);
        html.map(Reply::Page)
    }

    pub fn ask_for_review(&self, label: PartLabel, fields: &Fields) -> Result<Reply> {
        let admission = self.seat.sitting.admission.clone();
        let reason = tidy(fields.get("reason").unwrap_or_default());
        let writer = &self.desk.store.writer;
        if writer.change(move |ledger| admission.ask_for_review(ledger, label, &reason))? {
            Ok(self.back_to(Some(label)))
        } else {
            Ok(Refusal::Review.into())
        }
    }

    /// Notes that they have been shown the keys, and gives their requests.
    fn note_visit(&self) -> Result<Vec<Review>> {
        let admission = self.seat.sitting.admission.clone();
        let store = &self.desk.store;
        let (has_seen_keys, reviews) = store.read(|ledger| {
            Ok((
                ledger.was_sent_keys(admission.issue, admission.person)?,
                ledger.reviews_of(admission.issue, admission.person)?,
            ))
        })?;
        if !has_seen_keys {
            store
                .writer
                .change(move |ledger| admission.note_solutions_seen(ledger))?;
        }
        Ok(reviews)
    }

    fn unmarked(&self, summary: Message, why: Message) -> Marks<'static> {
        Marks::Unmarked {
            summary: self.say(&summary),
            why_unmarked: self.say(&why),
            parts: BTreeMap::new(),
        }
    }
}
