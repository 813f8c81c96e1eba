//! Has the coach think on a thread of its own, so that keys never wait for it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Sender};
use std::{io, thread};

use super::Wake;
use super::ui::Message;

type Job = Box<dyn FnOnce() -> Message + Send>;

/// Its thread is never joined, so leaving does not wait for it either.
pub struct Adviser(Sender<Job>);

impl Adviser {
    pub fn start(wakes: Sender<Wake>) -> io::Result<Self> {
        let (sender, jobs) = mpsc::channel::<Job>();
        thread::Builder::new().spawn(move || {
            while let Ok(next) = jobs.recv() {
                let latest = jobs.try_iter().last().unwrap_or(next);
                let advice = catch_unwind(AssertUnwindSafe(latest));
                let _ = wakes.send(advice.map_or_else(Wake::Panic, Wake::Message));
            }
        })?;
        Ok(Self(sender))
    }

    /// Takes the place of any job that has not begun.
    pub fn ask(&self, job: impl FnOnce() -> Message + Send + 'static) {
        let _ = self.0.send(Box::new(job));
    }
}
