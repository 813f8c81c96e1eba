//! Positions with one winning idea: `grimling puzzle`.
//!
//! A [`Sitting`] holds the player's [`Attempt`]s, and the ledger their progress. What takes a
//! search is asked of a [`Prover`], which the lab supplies.

mod aid;
mod attempt;
mod check;
mod choosing;
mod dialogue;
mod fact;
mod flags;
mod logbook;
mod menus;
mod mistakes;
pub mod pack;
mod posed;
mod prover;
mod retelling;
mod solving;
#[cfg(test)]
mod tests;
mod tries;
pub mod view;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::attempt::{Attempt, AttemptPhase};
pub use self::choosing::Wanted;
pub use self::dialogue::Puzzles;
pub use self::fact::PuzzleFact;
pub use self::flags::PuzzleFlags;
pub use self::logbook::{Logbook, Mode};
pub use self::menus::PuzzleCommand;
use self::mistakes::Mistakes;
use self::pack::Puzzle;
pub use self::prover::{LetGo, Prover, Round, Ruling};
use self::tries::Standing;
pub use self::view::PuzzleView;
use super::RanchRules;
use crate::engine::dialogue::Turn;
pub use crate::engine::ledger::puzzles::Mark;

type PuzzleTurn<'a> = Turn<'a, RanchRules, PuzzleFact>;

/// Which menu is open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PuzzlePhase {
    /// The attempt's own.
    Puzzle,
    #[default]
    Next,
    Grade,
    Number,
    Mistakes,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sitting {
    #[serde(rename = "scene")]
    phase: PuzzlePhase,
    attempt: Option<Attempt>,
    /// The other half-done puzzles, with the latest last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    waiting: Vec<Attempt>,
    mistakes: Mistakes,
    #[serde(skip)]
    standing: Standing,
    /// It comes from the flags, each time that it starts.
    #[serde(skip)]
    file: Option<Arc<[Puzzle]>>,
}

impl Sitting {
    fn pack(&self) -> &[Puzzle] {
        self.file.as_deref().unwrap_or_else(|| pack::built_in())
    }

    /// The attempt that is on show, whether or not it is over.
    pub fn shown(&self) -> Option<&Attempt> {
        self.attempt.as_ref().filter(|it| self.phase == PuzzlePhase::Puzzle || it.is_solved())
    }

    fn unfinished(&self) -> Option<&Attempt> {
        self.attempt.as_ref().filter(|attempt| !attempt.is_solved())
    }

    /// The attempt whose own menu is open.
    pub fn in_hand(&self) -> Option<&Attempt> {
        self.unfinished().filter(|_| self.phase == PuzzlePhase::Puzzle)
    }
}
