//! Solves and simulates the code that is played.
//!
//! [`solve`] and [`simulate`] work for any [`Game`].

pub(crate) mod batches;
pub(crate) mod bot;
mod certainty;
pub(crate) mod check;
pub(crate) mod climb;
pub(crate) mod coach;
#[cfg(test)]
mod conformance_tests;
mod duel_halves;
pub(crate) mod duel_kernel;
pub(crate) mod estimate;
pub(crate) mod evidence;
#[cfg(test)]
mod forecast_tests;
pub(crate) mod gauntlet;
mod gauntlet_bot;
mod gauntlet_chance;
#[cfg(test)]
mod gauntlet_tests;
pub(crate) mod haunt_balance;
mod haunt_bot;
pub(crate) mod haunt_odds;
pub(crate) mod odds;
mod outcomes;
mod parallel;
pub(crate) mod puzzles;
pub(crate) mod ranch;
pub(crate) mod rank;
pub(crate) mod report;
pub(crate) mod simulation;
pub(crate) mod solved_duel;
mod solved_houses;
pub(crate) mod solver;
pub(crate) mod subject;
pub(crate) mod sweep;
#[cfg(test)]
mod tests;

pub use self::batches::Plan;
pub use self::odds::{Odds, solve};
pub use self::simulation::{Tally, simulate};
use crate::engine::game::Game;

/// How the player chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Policy<Action> {
    /// Whatever gives the highest chance of winning.
    Best,
    /// Any action, each as likely.
    Random,
    /// This action wherever it can be chosen, and elsewhere the first that can.
    Prefer(Action),
}

/// Why the lab has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LabError {
    /// Solving it would take too long or too much memory.
    #[error(
        "this is too large to solve exactly: it has {size}. `grimling lab sim --policy random` can estimate its odds"
    )]
    #[non_exhaustive]
    TooLarge {
        /// How large, in words.
        size: String,
    },
    /// A simulated game did not end.
    #[error("a simulated game had not ended after {turns} turns")]
    #[non_exhaustive]
    Endless {
        /// When the lab gave up on it.
        turns: u64,
    },
    /// The rules have no such game.
    #[error("{cause}")]
    #[non_exhaustive]
    Unfit {
        /// What is wrong, in words.
        cause: String,
    },
}

#[inline(always)]
fn preferred<G: Game>(game: &G, state: &G::State, wanted: G::Action) -> G::Action {
    let available = game.actions(state).find(|&action| action == wanted);
    available.or_else(|| game.actions(state).next()).expect("an unfinished game has an action")
}
