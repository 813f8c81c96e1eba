//! How well a fight's choices were made, whatever the dice did.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum FightMark {
    Perfect,
    Good,
    Poor,
    Unknown,
}

impl FightMark {
    pub fn sign(self) -> char {
        ['*', '+', '-', '?'][self as usize]
    }

    pub fn emoji(self) -> char {
        ['⭐', '👍', '🩹', '❔'][self as usize]
    }
}
