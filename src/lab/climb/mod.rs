//! The climb's lab: bots that play whole runs, and what is measured of them.

mod appraisal;
mod bot;
mod breeding;
pub mod chance;
mod notes;
mod pace;
mod path;
mod run;
mod stops;
#[cfg(test)]
pub(super) mod tests;

pub use self::pace::Pace;
pub use self::run::{Expedition, Run};
use crate::games::ranch::RanchRules;
use crate::games::ranch::climb::Climb;

/// The rules of thumb for all but fights. They go by effects and triggers, never by ids, and look
/// at nothing that is not shown.
#[derive(Clone, Copy)]
pub struct Steward<'a> {
    pub climb: &'a Climb,
    pub rules: &'a RanchRules,
}

/// The one with the greatest worth, and of those the first.
fn best<T>(all: impl IntoIterator<Item = (f64, T)>) -> Option<(f64, T)> {
    all.into_iter().reduce(|best, next| if next.0 > best.0 { next } else { best })
}
