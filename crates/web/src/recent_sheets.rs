//! The sheets that students are working on, kept decoded from request to request.

use std::collections::{HashMap, VecDeque};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock};

use probset_base::{PartLabel, Result};
use probset_course::Homework;
use probset_course::people::PersonId;
use probset_course::site::Check;
use probset_doc::SheetValues;
use probset_mark::Mark;

use crate::locked;
use crate::student::ShownReading;

/// Enough for a large class at a deadline. It bounds the site's memory.
const MOST_KEPT: usize = 3000;

/// What is the same on every visit to one student's sheet.
pub struct LoadedSheet {
    pub homework: Arc<Homework>,
    pub readings: LastByPart<String, ShownReading>,
    pub marks: LastByPart<Check, Mark>,
    was_shown: AtomicBool,
    questions: OnceLock<SheetValues>,
}

impl LoadedSheet {
    pub fn new(homework: Homework) -> Self {
        Self {
            homework: Arc::new(homework),
            readings: LastByPart(Mutex::default()),
            marks: LastByPart(Mutex::default()),
            was_shown: AtomicBool::new(false),
            questions: OnceLock::new(),
        }
    }

    /// The texts of the sheet as HTML. They double its size in memory, so they are kept only once
    /// the student has come back.
    pub fn questions(&self, typeset: impl FnOnce() -> Result<SheetValues>) -> Result<SheetValues> {
        if let Some(kept) = self.questions.get() {
            return Ok(kept.clone());
        }
        let values = typeset()?;
        let has_come_back = self.was_shown.swap(true, Ordering::Relaxed);
        if has_come_back {
            self.questions.get_or_init(|| values.clone());
        }
        Ok(values)
    }
}

/// What was last worked out for each part, and from what. Reading an answer, and finding out why it
/// is wrong, take longer than the rest of a page.
pub struct LastByPart<Input, Outcome>(Mutex<HashMap<PartLabel, (Input, Outcome)>>);

impl<Input: PartialEq, Outcome: Clone> LastByPart<Input, Outcome> {
    /// Calls `work_out` only if the part's `input` has changed.
    pub fn get(
        &self,
        label: PartLabel,
        input: Input,
        work_out: impl FnOnce() -> Outcome,
    ) -> Outcome {
        let mut by_part = locked(&self.0);
        if let Some((last, outcome)) = by_part.get(&label)
            && *last == input
        {
            return outcome.clone();
        }
        let outcome = work_out();
        by_part.insert(label, (input, outcome.clone()));
        outcome
    }
}

/// The number of a loading of an assignment, and a student.
type Key = (u64, PersonId);

/// Shared by a course's assignments. When it is full, the sheet that came first goes.
#[derive(Default)]
pub struct RecentSheets(Mutex<Kept>);

#[derive(Default)]
struct Kept {
    sheets: HashMap<Key, Arc<LoadedSheet>>,
    oldest_first: VecDeque<Key>,
}

impl RecentSheets {
    pub fn get(&self, key: Key) -> Option<Arc<LoadedSheet>> {
        locked(&self.0).sheets.get(&key).cloned()
    }

    pub fn add(&self, key: Key, sheet: Arc<LoadedSheet>) {
        let mut kept = locked(&self.0);
        if kept.sheets.insert(key, sheet).is_none() {
            kept.oldest_first.push_back(key);
        }
        if kept.sheets.len() > MOST_KEPT
            && let Some(oldest) = kept.oldest_first.pop_front()
        {
            let pushed_out = kept.sheets.remove(&oldest);
            // Freeing a sheet takes long enough to hold up other requests.
            drop(kept);
            drop(pushed_out);
        }
    }
}
