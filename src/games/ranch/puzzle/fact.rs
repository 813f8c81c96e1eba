//! What the puzzles' own events say.

use serde::Serialize;
use strum::IntoStaticStr;

use super::Mark;
use crate::engine::day::Day;
use crate::games::ranch::battle::narration::Bookend;
use crate::games::ranch::battle::narration::Report;

#[derive(Debug, Serialize, IntoStaticStr)]
#[serde(untagged)]
#[strum(serialize_all = "snake_case")]
pub enum PuzzleFact {
    #[strum(transparent)]
    Battle(Report),
    /// One of the player's own mistakes has its number among those, and no grade.
    Puzzle {
        number: usize,
        of: usize,
        id: String,
        grade: Option<u8>,
        turns: u16,
        day: Option<Day>,
    },
    #[strum(transparent)]
    Bookend(Bookend),
    Kept {
        proved: bool,
    },
    Mistake {
        odds: Option<[f64; 2]>,
    },
    Solved {
        mark: Mark,
    },
    // These hold no figures, since a better search may word them otherwise.
    Nudge,
    Punishment,
    Solution,
    TakenBack,
    Note,
}

impl From<Report> for PuzzleFact {
    fn from(fact: Report) -> Self {
        Self::Battle(fact)
    }
}
