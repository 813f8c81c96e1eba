//! The games that a profile keeps besides those in play.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::profile::SavedGame;
use crate::engine::dice::{Dice, SeededDice};

/// How many replaced games of one kind are kept.
const KEPT: usize = 6;
/// So many of the latest are kept however short they are.
const LATEST: usize = 2;
/// Every answer writes the whole save, so past this size only the latest and the longest are kept.
const BYTES: usize = 2 << 20;
/// Rolls are counted up to this many.
const MOST_ROLLS: usize = 1 << 16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shelved {
    pub game: String,
    pub reason: Reason,
    /// A [`SavedGame`], or whatever stood in the place of one.
    pub saved: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// It could not be opened. It is tried again at each load, and never dropped.
    Unopened,
    Replaced,
}

/// The places of a game's replaced saves, oldest first.
pub fn replaced(shelf: &[Shelved], game: &str) -> Vec<usize> {
    let is_wanted = |&at: &usize| shelf[at].game == game && shelf[at].reason == Reason::Replaced;
    (0..shelf.len()).filter(is_wanted).collect()
}

/// Drops the least played of a game's replaced saves while there are too many.
pub fn thin(shelf: &mut Vec<Shelved>, game: &str) {
    loop {
        let places = replaced(shelf, game);
        let bytes: usize = places.iter().map(|&at| shelf[at].saved.to_string().len()).sum();
        if places.len() <= if bytes > BYTES { LATEST + 1 } else { KEPT } {
            return;
        }
        let length_at =
            |at: usize| SavedGame::deserialize(&shelf[at].saved).map_or(0, |it| length(&it));
        let older = places[..places.len() - LATEST].iter();
        let Some(&least) = older.min_by_key(|&&at| length_at(at)) else { return };
        shelf.remove(least);
    }
}

/// How many answers a game has had. Release 2 did not count them, so there its rolls stand in.
pub fn length(saved: &SavedGame) -> u64 {
    let mut dice = SeededDice::new(saved.seed.0);
    let is_behind = |_: &usize| {
        let is_behind = dice != saved.luck.dice;
        dice.below(2);
        is_behind
    };
    saved.answers.unwrap_or_else(|| (0..MOST_ROLLS).take_while(is_behind).count() as u64)
}
