//! Every daily, mountain, card and puzzle that a player has tried: when it was begun, with what
//! help, and how it ended. Streaks, tiers and records are worked out from these tries. To stay
//! bounded, the ledger sums its oldest tries up, which changes no figure.

pub mod puzzles;
pub mod runs;
pub mod streaks;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use self::puzzles::PuzzleTries;
use self::runs::RunTries;
use super::day::Day;
use super::dialogue::LINK_LIMIT;
use super::text::clip;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Ledger {
    #[serde(skip_serializing_if = "is_default")]
    pub climbs: RunTries,
    #[serde(skip_serializing_if = "is_default")]
    pub gauntlets: RunTries,
    #[serde(skip_serializing_if = "is_default")]
    pub puzzles: PuzzleTries,
}

/// What a game in play knows of the world outside it. A replay knows none of it, so whatever of it
/// decides an event goes through `Turn::findings`.
#[derive(Clone, Debug, Default)]
pub struct Context {
    pub ledger: Ledger,
    pub today: Option<Day>,
    pub is_modded: bool,
    pub is_unpaged: bool,
}

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Stored lines to paste, fit to print.
fn printable_lines(stored: &str) -> String {
    Vec::from_iter(stored.lines().take(20).map(|line| clip(line, LINK_LIMIT))).join("\n")
}
