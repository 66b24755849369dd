//! A student's sheet, and the files that go with it.

use std::collections::BTreeMap;

use jiff::Timestamp;
use probset_base::{Argument, Message, Points, Result, message};
use probset_course::site::{MOST_UPLOAD_BYTES, Phase, UploadRefusal};
use probset_doc::{SheetValues, WorkedProblem};
use serde::Serialize;

use super::AtSheet;
use super::frame::Frame;
use super::part_state::{PartState, Work};
use crate::reply::{Refusal, Reply, why_not_uploaded};

/// What `site-student.html` sees as `page`.
#[derive(Serialize)]
struct Page<'a> {
    frame: Frame,
    data_link: String,
    open: bool,
    due: Option<String>,
    is_extended: bool,
    /// Without the parts that were voided.
    points: String,
    is_reissued: bool,
    void: Option<String>,
    group: Option<&'a str>,
    progress: String,
    most_upload_bytes: usize,
    too_large: String,
    /// The words on each part's buttons.
    save: String,
    check: String,
    parts: BTreeMap<String, PartState<'a>>,
}

impl AtSheet<'_> {
    pub fn page(&self) -> Result<Reply> {
        let sitting = &self.seat.sitting;
        let (phase, work) = self.read_work()?;
        match phase {
            Phase::NotOpenYet => return Ok(Refusal::NotOpenYet.into()),
            Phase::Released => return self.marks_page(&work),
            Phase::Open | Phase::Closed => {}
        }
        let mut parts = BTreeMap::new();
        for (label, _) in sitting.homework.parts() {
            parts.insert(label.to_string(), self.part_state(label, &work)?);
        }
        let admission = &sitting.admission;
        let is_untouched = work.saved.is_empty() && work.uploads.is_empty();
        let is_reissued = self
            .desk
            .store
            .read(|ledger| admission.is_told_of_reissue(ledger, sitting.sheet(), is_untouched))?;
        let group = self.seat.enrolment().group.as_ref();
        let page = Page {
            frame: self.frame(),
            data_link: format!("{}/", self.here),
            open: work.is_open,
            due: admission
                .deadline
                .until
                .map(|due| self.say(&admission.policy().date(due))),
            is_extended: admission.deadline.is_extended,
            points: self.say(&message!("points", points = self.max())),
            is_reissued,
            void: self.void_notice(),
            group: group.map(|group| group.name.as_str()),
            progress: self.progress(&work),
            most_upload_bytes: MOST_UPLOAD_BYTES,
            too_large: self.say(&why_not_uploaded(UploadRefusal::TooLarge)),
            save: self.say(&message!("site-save")),
            check: self.say(&message!("site-check")),
            parts,
        };
        let texts = self.seat.loaded.questions(|| self.typeset(None))?;
        let printer = &self.seat.snapshot.printer;
        let html = printer.worksheet_from("site-student.html", texts, &page);
        html.map(Reply::Page)
    }

    /// One of their data files, or something that they uploaded.
    pub fn file(&self, name: &str) -> Result<Reply> {
        let (phase, work) = self.read_work()?;
        if phase == Phase::NotOpenYet {
            return Ok(Refusal::NotOpenYet.into());
        }
        let mut uploads = work.uploads.into_iter();
        if let Some(upload) = uploads.find(|upload| upload.file_name() == name) {
            let bytes = self
                .desk
                .store
                .read(|ledger| ledger.contents(upload.hash))?;
            return Ok(Reply::Upload(upload, bytes));
        }
        for assigned in &self.seat.sitting.homework.problems {
            let problem = self.seat.snapshot.set.problem(&assigned.id)?;
            let mut files = problem.data_files(&assigned.variant);
            if let Some((_, table)) = files.find(|(file, _)| *file == name) {
                return table.to_csv().map(Reply::DataFile);
            }
        }
        Ok(Refusal::NotFound.into())
    }

    pub fn read_work(&self) -> Result<(Phase, Work)> {
        let sitting = &self.seat.sitting;
        self.desk.store.read(|ledger| {
            let phase = sitting.admission.phase(ledger, Timestamp::now())?;
            let work = Work {
                saved: ledger.saved_answers(sitting.sheet())?,
                uploads: ledger.uploads(sitting.sheet())?,
                is_open: phase == Phase::Open,
            };
            Ok((phase, work))
        })
    }

    /// The texts of the sheet as HTML.
    pub fn typeset(&self, worked: Option<&[WorkedProblem]>) -> Result<SheetValues> {
        let snapshot = &self.seat.snapshot;
        let student = &self.seat.enrolment().student;
        let sheet = snapshot.set.sheet(student, &self.seat.sitting.homework)?;
        Ok(snapshot.printer.typeset_for_pages(&sheet, worked))
    }

    /// What the sheet is out of.
    pub fn max(&self) -> Points {
        let snapshot = &self.seat.snapshot;
        let is_bonus = |problem: usize| snapshot.set.settings.slots[problem].is_bonus;
        self.seat
            .sitting
            .homework
            .max(&snapshot.decisions, is_bonus)
    }

    /// `None` if no part of this sheet is void.
    pub fn void_notice(&self) -> Option<String> {
        let mut parts = self.seat.snapshot.decisions.void_parts();
        parts.retain(|&label| self.seat.sitting.homework.has(label));
        let notice = || message!("site-void", parts = Argument::all_of(parts.iter().copied()));
        (!parts.is_empty()).then(|| self.say(&notice()))
    }

    pub fn say(&self, message: &Message) -> String {
        self.seat.snapshot.printer.catalogue().say(message)
    }
}
