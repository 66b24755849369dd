//! Makes students' pages in the order in which they were asked for, a few at a time.
//!
//! Dozens of threads on a few cores finish in no order, so that in a rush some students wait many
//! times as long as others. Saves take no turn, and so never wait behind pages.

use std::num::NonZero;
use std::time::Duration;

use tokio::runtime::Handle;
use tokio::sync::Semaphore;
use tokio::task::JoinError;

/// More than one, so that a core has another page to make while one waits for the disk.
const TURNS_A_CORE: usize = 3;
/// A page that takes longer is stuck behind a lock or a slow disk, and must not hold up the rest.
const LONGEST_TURN: Duration = Duration::from_millis(20);

/// The queue for pages.
pub struct Turns {
    free: Semaphore,
    /// Not those of the saves, so that pages which are stuck cannot leave a save without one.
    threads: Handle,
}

impl Turns {
    pub fn new(threads: Handle) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self {
            free: Semaphore::new(TURNS_A_CORE * cores),
            threads,
        }
    }

    /// Runs `work` when its turn comes. It is an error if the work panics.
    pub async fn take<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, JoinError> {
        let turn = self.free.acquire().await;
        let mut running = self.threads.spawn_blocking(work);
        if let Ok(done) = tokio::time::timeout(LONGEST_TURN, &mut running).await {
            return done;
        }
        drop(turn);
        running.await
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[tokio::test]
    async fn work_that_is_stuck_lets_the_rest_pass() {
        let turns = Turns {
            free: Semaphore::new(1),
            threads: Handle::current(),
        };
        let (sender, receiver) = mpsc::channel();
        let stuck = turns.take(move || receiver.recv_timeout(Duration::from_secs(60)));
        let next = turns.take(move || sender.send("from the next in line"));
        let (stuck, _) = tokio::join!(biased; stuck, next);
        assert_eq!(stuck.unwrap(), Ok("from the next in line"));
    }
}
