//! The students' pages, all of which lie under a private link.

mod boxes;
mod frame;
mod home;
mod marks;
mod multipart;
mod part_state;
mod practice;
mod reading;
mod routes;
mod save;
mod sheet;

use std::sync::Arc;

use frame::Frame;
use jiff::Timestamp;
use probset_base::Result;
use probset_course::Enrolment;
use probset_course::site::links::{Pass, in_a_link};
use probset_course::site::{Admission, Phase};
pub use reading::ShownReading;
pub use routes::router;

use crate::Site;
use crate::desk::{Desk, Seat, Snapshot};
use crate::reply::{Refusal, Reply};
use crate::served::ServedCourse;

/// Whoever has come with a student's link.
struct Visitor<'a> {
    site: &'a Site,
    course: &'a ServedCourse,
    token: &'a str,
    pass: Pass,
    /// The way from the address that they asked for up to the site's own.
    root: &'static str,
}

/// A visitor at one of their sheets.
struct AtSheet<'a> {
    visitor: &'a Visitor<'a>,
    desk: &'a Desk,
    seat: Seat,
    /// The sheet's address, relative to the one that was asked for.
    here: String,
}

/// One of a visitor's assignments, as it stands for them.
struct Assigned {
    desk: Arc<Desk>,
    snapshot: Arc<Snapshot>,
    position: usize,
    admission: Admission,
    phase: Phase,
}

impl Site {
    fn holder_of(&self, token: &str) -> Result<Option<(&ServedCourse, Pass)>> {
        for course in &self.courses {
            if let Some(pass) = course.store.read(|ledger| ledger.pass_for(token))? {
                return Ok(Some((course, pass)));
            }
        }
        Ok(None)
    }

    /// Checks the link and its allowance of requests, and only then calls `handle`.
    fn for_student(
        &self,
        token: &str,
        root: &'static str,
        handle: impl FnOnce(&Visitor) -> Result<Reply>,
    ) -> Result<Reply> {
        let Some((course, pass)) = self.holder_of(token)? else {
            return self.not_found();
        };
        let visitor = Visitor {
            site: self,
            course,
            token,
            pass,
            root,
        };
        self.within_allowance(Some(token), || handle(&visitor))
    }
}

impl Visitor<'_> {
    /// A link from a `.site` file needs no `name`, since it opens only one sheet.
    fn at_sheet(
        &self,
        name: Option<&str>,
        handle: impl FnOnce(&AtSheet) -> Result<Reply>,
    ) -> Result<Reply> {
        let is_meant = |desk: &&Arc<Desk>| {
            let is_named = match name {
                Some(name) => name == desk.workspace.name,
                None => self.pass.only.is_some(),
            };
            is_named && self.pass.opens(desk.last_snapshot().issue)
        };
        let desks = self.course.desks();
        let Some(desk) = desks.iter().find(is_meant) else {
            return Ok(Refusal::NotFound.into());
        };
        let Some(seat) = desk.seat(self.pass.person)? else {
            // All that the site has of a paper exam is its mark, which is on the home page.
            return Ok(if desk.last_snapshot().set.settings.is_paper_exam() {
                Reply::SeeOther(self.home())
            } else {
                Refusal::NotFound.into()
            });
        };
        handle(&AtSheet {
            visitor: self,
            desk,
            seat,
            here: self.link_to(desk),
        })
    }

    /// In the order of their names. A link from a `.site` file has none.
    fn assignments(&self) -> Result<Vec<Assigned>> {
        let mut enrolled = Vec::new();
        for desk in self
            .course
            .desks()
            .iter()
            .filter(|_| self.pass.only.is_none())
        {
            let snapshot = desk.snapshot()?;
            if let Some(position) = snapshot.position(self.pass.person) {
                enrolled.push((desk.clone(), snapshot, position));
            }
        }
        let now = Timestamp::now();
        self.course.store.read(|ledger| {
            let mut assignments = Vec::new();
            for (desk, snapshot, position) in enrolled {
                let admission = snapshot.admission_at(position);
                let phase = admission.phase(ledger, now)?;
                assignments.push(Assigned {
                    desk,
                    snapshot,
                    position,
                    admission,
                    phase,
                });
            }
            Ok(assignments)
        })
    }

    fn link_to(&self, desk: &Desk) -> String {
        format!("{}/{}", self.home(), in_a_link(&desk.workspace.name))
    }
}

impl AtSheet<'_> {
    fn frame(&self) -> Frame {
        self.visitor.frame(self.here.clone())
    }
}

impl Assigned {
    fn enrolment(&self) -> &Enrolment {
        let (_, enrolment) = &self.snapshot.students[self.position];
        enrolment
    }

    fn is_paper_exam(&self) -> bool {
        self.snapshot.set.settings.is_paper_exam()
    }
}
