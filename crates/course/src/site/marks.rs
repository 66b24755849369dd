//! The marks of a released assignment, as students see them.

use std::collections::HashMap;

use jiff::civil::DateTime;
use jiff::{SignedDuration, Timestamp};
use probset_base::{Error, Points, Result, StudentId};

use super::Admission;
use crate::grades::{Grader, Grading, Score, Total};
use crate::{Current, Enrolment, Homework, Listing, Silent};

/// A save that arrived in time may take this long to reach the ledger.
const SAVES_SETTLE: SignedDuration = SignedDuration::from_secs(5);

/// One reading of a whole class's work, from which any student's marks follow quickly.
pub struct Markbook {
    grader: Grader,
    /// Otherwise the work has yet to be taken in, and nobody's is to be called missing.
    is_ready: bool,
    /// It holds all that was saved until then, on the course's clock.
    complete_until: DateTime,
    /// The main topic of each problem, by id.
    topics: HashMap<String, String>,
}

/// What the home page says of one student's marks.
#[derive(Debug, Clone, Default)]
pub struct MarkSummary {
    /// `None` if there is nothing to say yet.
    pub total: Option<Total>,
    /// The score and maximum of the parts that have been scored, while others wait.
    pub so_far: Option<(Points, Points)>,
    /// The main topic of each problem on which they lost points, with how many.
    pub lost: Vec<(String, Points)>,
}

impl Markbook {
    /// First takes in the overrides file and `submissions/NAME/`. Gives `None`, and does not wait,
    /// if another run is working on the assignment.
    pub fn read(current: &Current) -> Result<Option<Self>> {
        let workspace = &current.workspace;
        if !workspace.record().exists() {
            return Err(Error::new("its record was renamed or removed"));
        }
        let Some(_lock) = workspace.lock_if_free()? else {
            return Ok(None);
        };
        let complete_until = current.policy().clock_at(Timestamp::now() - SAVES_SETTLE)?;
        let grader = Grader::new(current, &[], &Silent)?;
        let mut topics = HashMap::new();
        for (id, problem) in &current.issued.set.problems {
            let listing = Listing::of(id, &problem.source)?;
            topics.extend(
                listing
                    .topics
                    .into_iter()
                    .next()
                    .map(|topic| (id.clone(), topic)),
            );
        }
        Ok(Some(Self {
            is_ready: grader.is_ready_to_count(current)?,
            grader,
            complete_until,
            topics,
        }))
    }

    /// Whether the student's extension has ended since it was read, so that it may lack answers.
    pub fn is_too_old_for(&self, admission: &Admission, now: Timestamp) -> Result<bool> {
        let clock = admission.policy().clock_at(now)?;
        let end = admission.deadline.with_grace();
        Ok(end.is_some_and(|end| self.complete_until <= end && end < clock))
    }

    /// `None` until the class's work has been taken in.
    pub fn grading(&self, student: &StudentId, homework: &Homework) -> Result<Option<Grading>> {
        let grading = self.grader.grade(student, homework)?;
        let is_known = match grading {
            Grading::Excused => true,
            Grading::Missing => self.is_ready && !self.grader.is_not_due(student),
            Grading::Held | Grading::Marked(_) => self.is_ready,
        };
        Ok(is_known.then_some(grading))
    }

    /// For a paper exam, the version that the student sat.
    pub fn homework(&self, current: &Current, enrolment: &Enrolment) -> Result<Homework> {
        self.grader.homework(&current.issued, enrolment)
    }

    pub fn summary(&self, student: &StudentId, homework: &Homework) -> Result<MarkSummary> {
        let Some(grading) = self.grading(student, homework)? else {
            return Ok(MarkSummary::default());
        };
        let mut lost = Vec::new();
        for part in grading.parts() {
            let topic = self.topics.get(&homework.problems[part.label.problem].id);
            if let Some(topic) = topic
                && part.score() < part.max()
                && !part.awaits_score()
            {
                lost.push((topic.clone(), part.max() - part.score()));
            }
        }
        let total = Total::new(&self.grader, student, homework, &grading);
        let provisional = grading.marked().filter(|_| total.score == Score::Attention);
        Ok(MarkSummary {
            total: Some(total),
            so_far: provisional.map(|marked| (marked.score(), marked.max() - marked.unscored())),
            lost,
        })
    }
}
