//! Plays many numbered games on many threads, with a result that does not depend on how many.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock};
use std::thread;

use super::LabError;
use crate::engine::sorting::Sorting;

/// How many games to simulate, and how.
///
/// ```
/// let plan = grimling::lab::Plan::new(100_000).seed(7).threads(1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub(crate) games: u64,
    pub(crate) seed: u64,
    pub(crate) threads: usize,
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

    /// A large odd step apart, so that plans with neighbouring seeds share no game.
    pub(crate) fn seed_of(self, game: u64) -> u64 {
        self.seed.wrapping_add(game.wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    /// Hands out the game numbers, `batch` at a time. The first error stops all the threads.
    pub(crate) fn run(
        self,
        batch: u64,
        progress: Progress<'_>,
        play: &(dyn Fn(Range<u64>) -> Result<(), LabError> + Sync),
    ) -> Result<(), LabError> {
        let (batches, next) = (self.games.div_ceil(batch), AtomicU64::new(0));
        let failure: OnceLock<LabError> = OnceLock::new();
        let work = || {
            while let number = next.fetch_add(1, Ordering::Relaxed)
                && number < batches
                && failure.get().is_none()
            {
                let games = number * batch..(number * batch).saturating_add(batch).min(self.games);
                match play(games.clone()) {
                    Ok(()) => progress(games.end - games.start),
                    Err(error) => _ = failure.set(error),
                }
            }
        };
        let threads = match self.threads {
            0 => thread::available_parallelism().map_or(1, usize::from),
            threads => threads,
        };
        thread::scope(|scope| {
            for _ in 1..batches.min(threads as u64) {
                // A thread that the system will not give only makes it slower.
                if thread::Builder::new().spawn_scoped(scope, work).is_err() {
                    break;
                }
            }
            work();
        });
        failure.into_inner().map_or(Ok(()), Err)
    }

    /// Adds up the games as they end, so the sum must be of whole numbers, whose order is no matter.
    pub(crate) fn sum<Sum: Send, T>(
        self,
        mut sum: Sum,
        progress: Progress<'_>,
        play: impl Fn(u64) -> T + Sync,
        add: impl Fn(&mut Sum, T) + Sync,
    ) -> Sum {
        let shared = Mutex::new(&mut sum);
        let played = self.run(1, progress, &|games| {
            let result = play(games.start);
            add(&mut locked(&shared), result);
            Ok(())
        });
        played.expect("none of these games can fail");
        sum
    }

    /// What came of each game, in order.
    pub(crate) fn map<T: Send>(
        self,
        progress: Progress<'_>,
        play: impl Fn(u64) -> T + Sync,
    ) -> Vec<T> {
        let mut done = self.sum(Vec::new(), progress, |number| (number, play(number)), Vec::push);
        done.order_by(|(number, _)| *number);
        done.into_iter().map(|(_, result)| result).collect()
    }
}

/// A tally that the threads of a plan share.
pub fn locked<T>(tally: &Mutex<T>) -> MutexGuard<'_, T> {
    tally.lock().expect("counting does not panic")
}
