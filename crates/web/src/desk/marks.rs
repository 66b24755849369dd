//! Keeps a released assignment's marks until anything that they follow from changes.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use jiff::Timestamp;
use probset_base::Result;
use probset_course::Enrolment;
use probset_course::people::PersonId;
use probset_course::site::{Admission, MarkSummary, Markbook};

use super::{Desk, FileVersion, Snapshot, version};
use crate::locked;

/// How long a student waits for another run to let go of the assignment, and how long others are
/// then spared that wait.
const PATIENCE: Duration = Duration::from_secs(1);
const BETWEEN_TRIES: Duration = Duration::from_millis(25);
/// So many students are summed up in about the time that a page takes.
const A_FEW: usize = 8;

/// The class's marks, and each summary that has been made.
pub struct Marks {
    pub book: Markbook,
    summaries: Mutex<HashMap<PersonId, Option<Arc<MarkSummary>>>>,
    /// How far down the roster [`Desk::sum_up_a_few`] has come.
    summed_up: AtomicUsize,
}

/// What came of the last attempt to read the marks.
pub(super) struct LastReading {
    basis: Basis,
    /// `None` if they could not be read.
    marks: Option<Arc<Marks>>,
    ended: Instant,
    was_busy: bool,
}

/// Changes whenever the marks may have.
struct Basis {
    loading: u64,
    revision: i64,
    submissions: FileVersion,
}

impl Desk {
    /// `None` while another run works on the assignment, or a slip in its files stops the grading.
    /// An outdated mark is never given instead.
    pub fn marks(&self, snapshot: &Snapshot, admission: &Admission) -> Result<Option<Arc<Marks>>> {
        let basis = Basis {
            loading: snapshot.loading,
            revision: snapshot.revision,
            submissions: version(&self.workspace.submissions()),
        };
        let mut last = locked(&self.marks);
        if let Some(last) = &*last
            && last.holds_for(&basis, admission)?
        {
            return Ok(last.marks.clone());
        }
        let reading = self.read_marks(basis)?;
        Ok(last.insert(reading).marks.clone())
    }

    /// `None` if a slip in a decision stops this one student's grading. The fault is told once.
    pub fn summary(
        &self,
        marks: &Marks,
        person: PersonId,
        enrolment: &Enrolment,
    ) -> Option<Arc<MarkSummary>> {
        if let Some(summary) = locked(&marks.summaries).get(&person) {
            return summary.clone();
        }
        let book = &marks.book;
        let homework = book.homework(&locked(&self.current), enrolment);
        let summary = homework.and_then(|homework| book.summary(&enrolment.student.id, &homework));
        // Another thread may have made it meanwhile, and told the fault.
        let mut summaries = locked(&marks.summaries);
        let kept = summaries.entry(person).or_insert_with(|| {
            let summary = summary.inspect_err(|fault| self.observer.warn(fault));
            summary.ok().map(Arc::new)
        });
        kept.clone()
    }

    /// Makes the next few students' summaries, if the marks have been read and still hold. False if
    /// there were none to make.
    pub fn sum_up_a_few(&self) -> bool {
        let snapshot = self.last_snapshot();
        let is_of_the_snapshot = |last: &&LastReading| {
            (last.basis.loading, last.basis.revision) == (snapshot.loading, snapshot.revision)
        };
        let marks = locked(&self.marks)
            .as_ref()
            .filter(is_of_the_snapshot)
            .and_then(|last| last.marks.clone());
        let Some(marks) = marks else {
            return false;
        };
        let start = marks.summed_up.fetch_add(A_FEW, Ordering::Relaxed);
        for (person, enrolment) in snapshot.students.iter().skip(start).take(A_FEW) {
            self.summary(&marks, *person, enrolment);
        }
        start < snapshot.students.len()
    }

    fn read_marks(&self, basis: Basis) -> Result<LastReading> {
        let start = Instant::now();
        let mut book = Ok(None);
        // The run that is waited for may be replacing the very sheets.
        while self.snapshot()?.loading == basis.loading {
            book = Markbook::read(&locked(&self.current));
            if !matches!(book, Ok(None)) || start.elapsed() > PATIENCE {
                break;
            }
            std::thread::sleep(BETWEEN_TRIES);
        }
        let was_busy = matches!(book, Ok(None));
        let book = book.unwrap_or_else(|fault| {
            let name = &self.workspace.name;
            let fault = fault.context(format!("students cannot see their marks for {name}"));
            self.observer.warn(&fault);
            None
        });
        let marks = book.map(|book| Marks {
            book,
            summaries: Mutex::default(),
            summed_up: AtomicUsize::new(0),
        });
        Ok(LastReading {
            basis,
            marks: marks.map(Arc::new),
            ended: Instant::now(),
            was_busy,
        })
    }
}

impl LastReading {
    fn holds_for(&self, basis: &Basis, admission: &Admission) -> Result<bool> {
        if self.was_busy {
            return Ok(self.ended.elapsed() < PATIENCE);
        }
        // A request that waited for the lock may have an older snapshot than the reading has.
        let is_new_enough =
            (self.basis.loading, self.basis.revision) >= (basis.loading, basis.revision);
        let lacks_answers = match &self.marks {
            Some(marks) => marks.book.is_too_old_for(admission, Timestamp::now())?,
            None => false,
        };
        Ok(is_new_enough && self.basis.submissions == basis.submissions && !lacks_answers)
    }
}
