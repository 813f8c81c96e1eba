//! Where a hunt stands, with the names left out and like doors merged.

use std::hash::{Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::rules::MOST_SORTS;
use crate::engine::game::Outcome;

/// A position. Clues, kinds, bosses, stances and tools go by their place in the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct State {
    pub health: u32,
    /// Ghosts still to be defeated before the boss.
    pub needed: u8,
    pub hour: u8,
    /// Doors never opened, by clue.
    pub unopened: [u8; MOST_SORTS],
    /// Ghosts met and still at large, by kind. More than are needed make no difference.
    pub met: [u8; MOST_SORTS],
    pub place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    Hall,
    Room {
        kind: u8,
    },
    /// Nothing is chosen here. As a step of its own, the boss is rolled once for all the ways in.
    FinalDoor,
    Lair {
        boss: u8,
        stance: u8,
        boss_health: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Open {
        clue: u8,
    },
    Return {
        kind: u8,
    },
    Continue,
    Run,
    /// Through the final door.
    Enter,
    Use {
        tool: u8,
    },
}

// Three words, where the derived hash takes a dozen; the solver does little else.
impl Hash for State {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let place: u64 = match self.place {
            Place::Hall | Place::FinalDoor => 0,
            Place::Room { kind } => u64::from(kind) + 1,
            Place::Lair { boss, stance, boss_health } => {
                u64::from(boss_health) << 16 | u64::from(boss) << 8 | u64::from(stance)
            }
        };
        hasher.write_u64(u64::from_le_bytes(self.unopened) | u64::from_le_bytes(self.met) << 4);
        hasher.write_u64(
            u64::from(self.health) << 16 | u64::from(self.needed) << 8 | u64::from(self.hour),
        );
        hasher.write_u64(place);
    }
}

impl State {
    /// Forgets what can no longer matter, so that like positions are one position.
    #[must_use]
    #[inline]
    pub fn simplified(mut self) -> Self {
        for met in &mut self.met {
            *met = self.needed.min(*met);
        }
        if self.needed == 0 {
            self.unopened = [0; MOST_SORTS];
        }
        if matches!(self.place, Place::Lair { .. }) {
            self.hour = 0;
        }
        self
    }

    pub(super) fn suffer(&mut self, damage: u32) -> Option<Outcome> {
        self.health = self.health.saturating_sub(damage);
        (self.health == 0).then_some(Outcome::Lost)
    }
}
