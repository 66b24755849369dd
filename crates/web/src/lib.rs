//! The web site: homework behind private links, with the staff's desk, or else practice.
//!
//! It has routes and pages only. Who may do what is decided in `probset_course::site`.

mod assets;
mod desk;
mod fields;
mod limit;
mod lti;
mod port;
mod practice;
mod recent_sheets;
mod reply;
mod routes;
mod served;
pub mod staff;
mod store;
mod student;
mod turns;
mod writer;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use assets::Assets;
use limit::Limiter;
use lti::Lti;
pub use port::Port;
use practice::Practice;
use probset_base::{Error, Result};
use probset_course::ledger::Ledger;
use probset_course::{BuiltIn, Observer, PracticeBank, Workspace};
use probset_doc::Printer;
use served::ServedCourse;
use staff::Offices;
use turns::Turns;

/// How often the site looks for changes that no request has made it notice.
const BETWEEN_LOOKS: Duration = Duration::from_millis(500);
/// For pages, and as many again for all other requests.
const MOST_THREADS: usize = 64;

/// What a site is to serve.
#[derive(Debug, Clone)]
pub enum Offer {
    /// Practice over the bank, for anyone.
    Practice,
    /// These assignments, which may be of several courses.
    Assignments(Vec<Workspace>),
    /// Every assignment of the course in this folder.
    Course(PathBuf),
}

/// Everything that requests are answered from.
pub struct Site {
    /// Empty for practice, and several only if assignments of several folders were named.
    courses: Vec<ServedCourse>,
    /// For anyone. Beside homework there is only `students_practice`.
    practice: Option<Practice>,
    /// The staff's side of each course.
    offices: Arc<Offices>,
    /// For the first course. The practice site has none.
    lti: Option<Arc<Lti>>,
    /// Under a student's link, so that it can leave out the problems that they have been set.
    students_practice: OnceLock<Practice>,
    assets: Assets,
    limiter: Limiter,
    printer: Printer,
    observer: Arc<dyn Observer + Send>,
}

impl Site {
    /// Makes and writes out any links that are missing. `address` is how students reach the site.
    pub fn open(
        built_in: &'static BuiltIn,
        offer: &Offer,
        address: &str,
        observer: Arc<dyn Observer + Send>,
    ) -> Result<Self> {
        let mut courses = Vec::new();
        let mut practice = None;
        match offer {
            Offer::Practice => {
                practice = Some(Practice::new(PracticeBank::open(
                    built_in,
                    Path::new(""),
                    &*observer,
                )?));
            }
            Offer::Assignments(assignments) => {
                let mut by_folder = BTreeMap::<&Path, Vec<&Workspace>>::new();
                for workspace in assignments {
                    by_folder
                        .entry(workspace.folder())
                        .or_default()
                        .push(workspace);
                }
                for of_one_course in by_folder.values() {
                    courses.push(ServedCourse::part(
                        of_one_course,
                        address,
                        observer.clone(),
                    )?);
                }
            }
            Offer::Course(folder) => {
                courses.push(ServedCourse::whole(
                    built_in,
                    folder,
                    address,
                    observer.clone(),
                )?);
            }
        }
        let folder = courses
            .first()
            .map_or(Path::new(""), |course| &course.folder);
        let printer = probset_course::Course::read(built_in, folder)?.printer()?;
        let folders: Vec<&Path> = courses.iter().map(|course| &*course.folder).collect();
        let offices = Offices::open(built_in, &folders, address, observer.clone())?;
        let lti = offices.all.first().map(Lti::open).transpose()?;
        Ok(Self {
            offices: Arc::new(offices),
            courses,
            practice,
            lti,
            students_practice: OnceLock::new(),
            assets: Assets::new(&printer)?,
            limiter: Limiter::default(),
            printer,
            observer,
        })
    }

    /// The link that signs in the first instructor. The practice site has none.
    pub fn instructors_link(&self) -> Result<Option<String>> {
        match self.offices.all.first() {
            Some(office) => office.instructors_link(),
            None => Ok(None),
        }
    }

    /// Runs until it is asked to stop, and then leaves each ledger as one whole file. Whatever was
    /// acknowledged is on the disk even if it is killed instead. It calls `on_ready` once it
    /// listens for both requests and the signal to stop.
    pub fn serve(self, port: Port, on_ready: impl FnOnce()) -> Result<()> {
        let folders: Vec<PathBuf> = self
            .courses
            .iter()
            .map(|course| course.folder.clone())
            .collect();
        self.run(port, on_ready)
            .map_err(|error| Error::new(format!("the site stopped: {error}")))?;
        // With the site's own connections closed, this folds in the log.
        for folder in folders {
            Ledger::open(&folder)?;
        }
        Ok(())
    }

    fn run(self, port: Port, on_ready: impl FnOnce()) -> std::io::Result<()> {
        let page_threads = tokio::runtime::Builder::new_current_thread()
            .max_blocking_threads(MOST_THREADS)
            .build()?;
        let turns = Arc::new(Turns::new(page_threads.handle().clone()));
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .max_blocking_threads(MOST_THREADS)
            .enable_all()
            .build()?;
        // Dropping the runtimes waits for the requests that are being worked on.
        runtime.block_on(async {
            let asked_to_stop = asked_to_stop()?;
            let listener = port.listen()?;
            let site = Arc::new(self);
            tokio::spawn(keep_following(site.clone()));
            tokio::spawn(keep_summing_up(site.clone(), turns.clone()));
            if let Some(lti) = &site.lti {
                tokio::spawn(lti::keep_up(lti.clone()));
            }
            on_ready();
            tokio::select! {
                ended = axum::serve(listener, routes::router(site, turns)) => ended,
                () = asked_to_stop => Ok(()),
            }
        })
    }
}

async fn keep_following(site: Arc<Site>) {
    loop {
        tokio::time::sleep(BETWEEN_LOOKS).await;
        let site = site.clone();
        let follow = move || site.courses.iter().for_each(ServedCourse::follow);
        // A panic there has been reported already.
        let _ = tokio::task::spawn_blocking(follow).await;
    }
}

/// Gets every home page's marks ready before they are asked for. It queues with the pages, so in a
/// rush it takes little from them.
async fn keep_summing_up(site: Arc<Site>, turns: Arc<Turns>) {
    loop {
        let site = site.clone();
        let sum_up = move || site.courses.iter().any(ServedCourse::sum_up_a_few);
        let was_busy = turns.take(sum_up).await.unwrap_or(false);
        if !was_busy {
            tokio::time::sleep(BETWEEN_LOOKS).await;
        }
    }
}

/// A request that panicked with a lock held must not take the site down with it.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ctrl-C, or the signal that service managers send.
#[cfg(unix)]
fn asked_to_stop() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn asked_to_stop() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
