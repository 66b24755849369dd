//! The class report for a running site, which reads again only the sheets whose marks have moved.

use std::collections::HashMap;

use probset_base::{Result, StudentId};
use serde_json::Value;

use super::Marks;
use crate::Enrolment;
use crate::jobs::assess::{Summary, spare_keys};
use crate::report::{Copying, Fingerprint, Observation, Resemblance};

/// What has been worked out for the report. It stays empty until the report is first asked for.
#[derive(Default)]
pub(super) struct ReportNotes {
    observations: HashMap<StudentId, Observation>,
    /// One that is outdated stays until it is replaced, to show whether it has changed.
    fingerprints: HashMap<StudentId, Fingerprint>,
    resemblances: Option<Vec<Resemblance>>,
}

impl ReportNotes {
    pub fn outdate(&mut self, students: &[Enrolment]) {
        for enrolment in students {
            self.observations.remove(&enrolment.student.id);
        }
    }
}

impl Marks {
    /// What `report-figures.html` is given. The attention list is left to the queue.
    pub fn class_report(&self) -> Result<Value> {
        let issued = &self.current.issued;
        let notes = &mut *self.report.borrow_mut();
        self.observe(notes)?;
        let resemblances = notes
            .resemblances
            .get_or_insert_with(|| self.resemblances(&notes.fingerprints));
        let mut summary = Summary {
            resemblances: resemblances.clone(),
            ..Summary::default()
        };
        for (enrolment, marks) in self.each() {
            let id = &enrolment.student.id;
            summary
                .statistics
                .add(&issued.set, id, &marks.grading, &notes.observations[id])?;
        }
        summary.page(issued).values()
    }

    /// Fills in the notes of everyone who lacks them.
    fn observe(&self, notes: &mut ReportNotes) -> Result<()> {
        let issued = &self.current.issued;
        let mut gradings = HashMap::new();
        let mut lacking = Vec::new();
        for (enrolment, marks) in self.each() {
            if !notes.observations.contains_key(&enrolment.student.id) {
                gradings.insert(&enrolment.student.id, &marks.grading);
                lacking.push(enrolment.clone());
            }
        }
        let set = &issued.set;
        self.grader.each_homework_of(
            issued,
            &lacking,
            |enrolment, homework| {
                let grading = gradings[&enrolment.student.id];
                let observation = Observation::new(set, &homework, grading)?;
                Ok((observation, Fingerprint::new(homework.parts(), grading)))
            },
            |enrolment, (observation, fingerprint)| {
                let id = &enrolment.student.id;
                if notes.fingerprints.get(id) != Some(&fingerprint) {
                    notes.resemblances = None;
                }
                notes.fingerprints.insert(id.clone(), fingerprint);
                notes.observations.insert(id.clone(), observation);
                Ok(())
            },
        )
    }

    /// The search takes each sheet to be drawn on its own, which an exam's are not.
    fn resemblances(&self, fingerprints: &HashMap<StudentId, Fingerprint>) -> Vec<Resemblance> {
        let set = &self.current.issued.set;
        if set.settings.is_paper_exam() {
            return Vec::new();
        }
        let mut copying = Copying::default();
        for (enrolment, _) in self.each_piece_of_work() {
            let id = &enrolment.student.id;
            copying.add(id.clone(), fingerprints[id].clone());
        }
        copying.resemblances(|spare| spare_keys(set, spare))
    }
}
