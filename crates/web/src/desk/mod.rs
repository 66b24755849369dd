//! One assignment on the site. It follows edits to the record, the assignment and course files, the
//! roster and the overrides, and new decisions in the ledger.

mod marks;
mod snapshot;

use std::sync::{Arc, Mutex};

use marks::LastReading;
use probset_base::{Error, Result};
use probset_course::decisions::{Decisions, IfMissing};
use probset_course::people::PersonId;
use probset_course::site::Sitting;
use probset_course::{Current, Enrolment, Observer, Workspace};
pub use snapshot::{FileVersion, Snapshot, version};
use snapshot::{decisions_in_ledger, followed_files, versions};

use crate::locked;
use crate::recent_sheets::LoadedSheet;
use crate::store::Store;

/// Keeps an assignment in memory, and loads it again when it changes.
pub struct Desk {
    pub workspace: Workspace,
    pub store: Arc<Store>,
    /// Whoever holds it may replace the snapshot.
    current: Mutex<Current>,
    snapshot: Mutex<Arc<Snapshot>>,
    marks: Mutex<Option<LastReading>>,
    observer: Arc<dyn Observer + Send>,
}

/// One student's sheet, for one request.
pub struct Seat {
    pub snapshot: Arc<Snapshot>,
    position: usize,
    pub sitting: Sitting,
    pub loaded: Arc<LoadedSheet>,
}

impl Desk {
    /// Makes and writes out any links that are missing, and lets go of the assignment's lock.
    pub fn open(
        mut current: Current,
        address: &str,
        store: Arc<Store>,
        observer: Arc<dyn Observer + Send>,
    ) -> Result<Self> {
        let versions = versions(&followed_files(&current));
        let revision = current.ledger.revision(current.issue)?;
        let decisions = decisions_despite_slips(&current, IfMissing::WriteItAgain, &*observer)?;
        current.ledger.change(|| {
            current.ledger.start_serving(current.issue, address)?;
            current.links().write()
        })?;
        current.unlock();
        let snapshot = Snapshot::new(&current, decisions, versions, revision)?;
        Ok(Self {
            workspace: current.workspace.clone(),
            store,
            current: Mutex::new(current),
            snapshot: Mutex::new(Arc::new(snapshot)),
            marks: Mutex::default(),
            observer,
        })
    }

    /// The assignment as it is now.
    pub fn snapshot(&self) -> Result<Arc<Snapshot>> {
        let last = self.last_snapshot();
        if versions(&last.followed) == last.versions && self.revision(&last)? == last.revision {
            return Ok(last);
        }
        let mut current = locked(&self.current);
        // Another request may have done the work while this one waited.
        let last = self.last_snapshot();
        let versions = versions(&last.followed);
        let fresh = if versions != last.versions {
            self.reload(&mut current, &last, versions)?
        } else if self.revision(&last)? != last.revision {
            last.with_new_decisions(&current)?
        } else {
            return Ok(last);
        };
        let fresh = Arc::new(fresh);
        *locked(&self.snapshot) = fresh.clone();
        Ok(fresh)
    }

    /// The assignment as it was when it was last looked at.
    pub fn last_snapshot(&self) -> Arc<Snapshot> {
        locked(&self.snapshot).clone()
    }

    /// `None` for a student who is not on the roster, and for a paper exam.
    pub fn seat(&self, person: PersonId) -> Result<Option<Seat>> {
        loop {
            let snapshot = self.snapshot()?;
            let Some(position) = snapshot.position(person) else {
                return Ok(None);
            };
            if snapshot.set.settings.is_paper_exam() {
                return Ok(None);
            }
            if let Some(loaded) = self.load_sheet(&snapshot, position)? {
                let sitting = Sitting {
                    admission: snapshot.admission_at(position),
                    homework: loaded.homework.clone(),
                };
                return Ok(Some(Seat {
                    snapshot,
                    position,
                    sitting,
                    loaded,
                }));
            }
        }
    }

    /// `None` if the record has changed since the snapshot.
    fn load_sheet(&self, snapshot: &Snapshot, position: usize) -> Result<Option<Arc<LoadedSheet>>> {
        let (person, enrolment) = &snapshot.students[position];
        let key = (snapshot.loading, *person);
        if let Some(loaded) = self.store.recent_sheets.get(key) {
            return Ok(Some(loaded));
        }
        let packed = locked(&self.current).issued.record.packed(enrolment);
        // Looking after the read shows that the sheet and the problems are of the same record.
        if self.snapshot()?.loading != snapshot.loading {
            return Ok(None);
        }
        let loaded = Arc::new(LoadedSheet::new(packed?.unpack()?));
        // A released sheet is seldom opened twice, and would push out one that is being worked on.
        let admission = snapshot.admission_at(position);
        if !admission.is_known_released || admission.deadline.is_extended {
            self.store.recent_sheets.add(key, loaded.clone());
        }
        Ok(Some(loaded))
    }

    fn revision(&self, snapshot: &Snapshot) -> Result<i64> {
        self.store.read(|ledger| ledger.revision(snapshot.issue))
    }

    fn reload(
        &self,
        current: &mut Current,
        last: &Snapshot,
        versions: Vec<FileVersion>,
    ) -> Result<Snapshot> {
        let observer = &*self.observer;
        let followed = if self.workspace.record().exists() {
            Current::follow(&self.workspace, &last.set.settings.policy, observer)?
        } else {
            let message = format!(
                "{} was renamed or removed, so the site no longer follows its edits",
                self.workspace.record().display()
            );
            observer.warn(&Error::new(message).help("start the site again"));
            None
        };
        // The open file can still be read, so students need not be turned away. If a reissue is
        // being put in place, its last step changes a file again.
        let Some(fresh) = followed else {
            let mut decided = last.with_new_decisions(current)?;
            decided.versions = versions;
            return Ok(decided);
        };
        let revision = fresh.ledger.revision(fresh.issue)?;
        let decisions = decisions_despite_slips(&fresh, IfMissing::LeaveIt, observer)?;
        fresh.ledger.change(|| fresh.links().write())?;
        let snapshot = Snapshot::new(&fresh, decisions, versions, revision)?;
        *current = fresh;
        Ok(snapshot)
    }
}

/// A slip in the overrides file is told, and leaves the earlier decisions in force.
fn decisions_despite_slips(
    current: &Current,
    if_missing: IfMissing,
    observer: &dyn Observer,
) -> Result<Decisions> {
    current
        .decisions(&current.roll(), if_missing, observer)
        .or_else(|slip| {
            observer.warn(&slip);
            decisions_in_ledger(current)
        })
}

impl Seat {
    pub fn enrolment(&self) -> &Enrolment {
        let (_, enrolment) = &self.snapshot.students[self.position];
        enrolment
    }
}
