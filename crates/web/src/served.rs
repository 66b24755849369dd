//! One course on the site: its ledger, and a desk for each assignment that is served.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use probset_base::{Error, Result};
use probset_course::decisions::IfMissing;
use probset_course::grades::term::Weighting;
use probset_course::site::links::write_home_links;
use probset_course::{BuiltIn, Course, Current, Observer, Workspace, issued_assignments};
use probset_doc::Printer;

use crate::desk::{Desk, FileVersion, version};
use crate::locked;
use crate::store::Store;

/// Everything that the site holds of one course's folder.
pub struct ServedCourse {
    pub built_in: &'static BuiltIn,
    pub folder: PathBuf,
    /// How people reach the site, such as `https://stats.example.edu`.
    pub address: String,
    pub store: Arc<Store>,
    /// Otherwise only the assignments that were named are served.
    is_whole: bool,
    desks: Mutex<Arc<[Arc<Desk>]>>,
    rules: Mutex<(FileVersion, Arc<Rules>)>,
    /// Whoever holds it may replace the desks.
    last_look: Mutex<LastLook>,
    observer: Arc<dyn Observer + Send>,
}

/// What the students' pages take from `course.yaml`.
pub struct Rules {
    pub title: String,
    pub weighting: Weighting,
    /// In the course's language.
    pub printer: Printer,
    file: PathBuf,
}

impl Rules {
    fn read(built_in: &'static BuiltIn, folder: &Path) -> Result<Self> {
        let course = Course::read(built_in, folder)?;
        Ok(Self {
            printer: course.printer()?,
            title: course.title,
            weighting: course.weighting,
            file: Course::file_in(folder),
        })
    }
}

/// What [`ServedCourse::follow`] remembers, so that it does and says nothing twice.
#[derive(Default)]
struct LastLook {
    /// The loadings of the assignments from which the home links were written.
    listed: Option<Vec<u64>>,
    faults: HashSet<String>,
}

impl ServedCourse {
    /// Serves every assignment that has been issued, now or later.
    pub fn whole(
        built_in: &'static BuiltIn,
        folder: &Path,
        address: &str,
        observer: Arc<dyn Observer + Send>,
    ) -> Result<Self> {
        let mut course = Self::empty(built_in, folder, address, observer)?;
        course.is_whole = true;
        course.follow();
        Ok(course)
    }

    /// Serves these alone. There must be at least one, and all in one folder.
    pub fn part(
        assignments: &[&Workspace],
        address: &str,
        observer: Arc<dyn Observer + Send>,
    ) -> Result<Self> {
        // They are opened before the ledger is, so that a wrong name leaves none behind.
        let mut opened = Vec::new();
        for workspace in assignments {
            let mut current = Current::open(workspace, &*observer)?;
            // Whoever names an assignment is there to mend a slip in its overrides.
            current.decisions(&current.roll(), IfMissing::WriteItAgain, &*observer)?;
            current.unlock();
            opened.push(current);
        }
        let first = assignments[0];
        let course = Self::empty(first.built_in, first.folder(), address, observer)?;
        let desks = opened.into_iter().map(|current| course.open_desk(current));
        *locked(&course.desks) = desks.collect::<Result<_>>()?;
        course.list_home_links(&mut locked(&course.last_look))?;
        Ok(course)
    }

    fn empty(
        built_in: &'static BuiltIn,
        folder: &Path,
        address: &str,
        observer: Arc<dyn Observer + Send>,
    ) -> Result<Self> {
        let rules_version = version(&Course::file_in(folder));
        let rules = Arc::new(Rules::read(built_in, folder)?);
        Ok(Self {
            rules: Mutex::new((rules_version, rules)),
            built_in,
            folder: folder.to_owned(),
            address: address.trim_end_matches('/').to_owned(),
            store: Arc::new(Store::open(folder)?),
            is_whole: false,
            desks: Mutex::default(),
            last_look: Mutex::default(),
            observer,
        })
    }

    /// If an edit of the file has a slip, the earlier rules stay in force.
    pub fn rules(&self) -> Arc<Rules> {
        let (read_at, rules) = locked(&self.rules).clone();
        let now = version(&rules.file);
        if now == read_at {
            return rules;
        }
        let edited = Rules::read(self.built_in, &self.folder);
        let edited = edited.inspect_err(|slip| self.observer.warn(slip));
        let rules = edited.map_or(rules, Arc::new);
        *locked(&self.rules) = (now, rules.clone());
        rules
    }

    /// In the order of their names.
    pub fn desks(&self) -> Arc<[Arc<Desk>]> {
        locked(&self.desks).clone()
    }

    /// `name` is such as `hw1`.
    pub fn desk(&self, name: &str) -> Option<Arc<Desk>> {
        let desks = self.desks();
        let found = desks.iter().find(|desk| desk.workspace.name == name);
        found.cloned()
    }

    /// Takes up what was issued or edited since it was last called, and keeps the lists of links
    /// up to date. The site calls it twice a second. A fault is told once, and holds up nothing
    /// else.
    pub fn follow(&self) {
        let mut last_look = locked(&self.last_look);
        let mut faults = Vec::new();
        if self.is_whole {
            match issued_assignments(self.built_in, &self.folder) {
                Ok(issued) => self.serve_these(&issued, &mut faults),
                Err(fault) => faults.push(fault),
            }
        }
        for desk in self.desks().iter() {
            faults.extend(desk.snapshot().err());
        }
        faults.extend(self.list_home_links(&mut last_look).err());

        for fault in &faults {
            if !last_look.faults.contains(&fault.to_string()) {
                self.observer.warn(fault);
            }
        }
        last_look.faults = faults.iter().map(Error::to_string).collect();
    }

    /// Sums up a few more students' marks. False if none were left.
    pub fn sum_up_a_few(&self) -> bool {
        self.desks().iter().any(|desk| desk.sum_up_a_few())
    }

    fn serve_these(&self, issued: &[Workspace], faults: &mut Vec<Error>) {
        let mut desks = Vec::new();
        for workspace in issued {
            match self.desk_for(workspace) {
                Ok(desk) => desks.extend(desk),
                Err(fault) => {
                    faults.push(fault.context(format!("{} is not on the site", workspace.name)));
                }
            }
        }
        // An editor may take a file away for a moment as it saves it.
        for desk in self.desks().iter() {
            let is_listed = issued.iter().any(|other| other.file == desk.workspace.file);
            if !is_listed && desk.workspace.record().exists() {
                desks.push(desk.clone());
            }
        }
        *locked(&self.desks) = desks.into();
    }

    /// `None` while another run, such as the one that issues it, is still working on it.
    fn desk_for(&self, workspace: &Workspace) -> Result<Option<Arc<Desk>>> {
        if let Some(desk) = self.desk(&workspace.name) {
            return Ok(Some(desk));
        }
        let current = Current::open_if_free(workspace, &*self.observer)?;
        current.map(|current| self.open_desk(current)).transpose()
    }

    fn open_desk(&self, current: Current) -> Result<Arc<Desk>> {
        let observer = self.observer.clone();
        Desk::open(current, &self.address, self.store.clone(), observer).map(Arc::new)
    }

    fn list_home_links(&self, last_look: &mut LastLook) -> Result<()> {
        let desks = self.desks();
        let snapshots: Vec<_> = desks.iter().map(|desk| desk.last_snapshot()).collect();
        let loadings: Vec<_> = snapshots.iter().map(|each| each.loading).collect();
        if last_look.listed.as_ref() == Some(&loadings) {
            return Ok(());
        }
        let folder = self.folder.clone();
        let address = self.address.clone();
        self.store.writer.change(move |ledger| {
            let enrolled = snapshots.iter().flat_map(|each| each.students.iter());
            let students = enrolled.map(|(person, enrolment)| (*person, &enrolment.student));
            write_home_links(&folder, ledger, &address, students)
        })?;
        last_look.listed = Some(loadings);
        Ok(())
    }
}
