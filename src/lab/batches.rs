//! Plays many numbered games on many threads, with a result that does not depend on how many.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

/// How many games to simulate, and how.
///
/// ```
/// let plan = grimling::lab::Plan::new(100_000).seed(7).threads(1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub(crate) games: u64,
    pub(crate) seed: u64,
    threads: usize,
}

/// Told how many more games are done, from any thread.
pub type Progress<'a> = &'a (dyn Fn(u64) + Sync);

impl Plan {
    /// So many games, with seed 0, on every core.
    pub fn new(games: u64) -> Self {
        Self { games, seed: 0, threads: 0 }
    }

    /// The same seed gives the same result with any number of threads.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Uses so many threads; 0 is one for each core.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Hands out the game numbers, `batch` at a time, and gives each thread's tally. The first
    /// error stops them all. Tallies must be whole numbers, whose sum does not depend on order.
    pub(crate) fn run<T: Default + Send, E: Send>(
        self,
        batch: u64,
        progress: Progress<'_>,
        play: impl Fn(std::ops::Range<u64>, &mut T) -> Result<(), E> + Sync,
    ) -> Result<Vec<T>, E> {
        let (batches, next) = (self.games.div_ceil(batch), AtomicU64::new(0));
        let work = || {
            let mut tally = T::default();
            loop {
                let number = next.fetch_add(1, Ordering::Relaxed);
                if number >= batches {
                    return Ok(tally);
                }
                let games = number * batch..(number * batch).saturating_add(batch).min(self.games);
                play(games.clone(), &mut tally)
                    .inspect_err(|_| next.store(batches, Ordering::Relaxed))?;
                progress(games.end - games.start);
            }
        };
        let tallies = Mutex::new(Vec::new());
        self.on_each_thread(batches, &|| {
            let tally = work();
            tallies.lock().expect("a push does not panic").push(tally);
        });
        tallies.into_inner().expect("a push does not panic").into_iter().collect()
    }

    fn on_each_thread(self, most: u64, work: &(dyn Fn() + Sync)) {
        let threads = if self.threads == 0 {
            thread::available_parallelism().map_or(1, usize::from)
        } else {
            self.threads
        };
        thread::scope(|scope| {
            for _ in 1..most.min(threads as u64) {
                // A thread that the system will not give only makes it slower.
                if thread::Builder::new().spawn_scoped(scope, work).is_err() {
                    break;
                }
            }
            work();
        });
    }
}
