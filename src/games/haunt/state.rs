//! Where a hunt stands, with the names left out and like doors merged.

use std::hash::{Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::keepsake::Held;
use super::rules::MOST_SORTS;
use crate::engine::game::Outcome;

/// A position. Clues, kinds, keepsakes, bosses, stances and tools go by their place in the rules.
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
    #[serde(default)]
    pub held: Held,
    /// The boss that waits, if that is known. In the final room, `place` has it.
    #[serde(default)]
    pub boss: Option<u8>,
    pub place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    /// Nothing is chosen here: it is where a boss that is known gets rolled.
    FrontDoor,
    Hall,
    Room {
        kind: u8,
    },
    /// Nothing is chosen here. As a step of its own, the boss is met once for all the ways in.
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
    /// Through the front door, or the final one.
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
            Place::FrontDoor | Place::Hall | Place::FinalDoor => 0,
            Place::Room { kind } => u64::from(kind) + 1,
            Place::Lair { boss, stance, boss_health } => {
                u64::from(boss_health) << 16 | u64::from(boss) << 8 | u64::from(stance)
            }
        };
        hasher.write_u64(u64::from_le_bytes(self.unopened) | u64::from_le_bytes(self.met) << 4);
        hasher.write_u64(
            u64::from(self.boss.unwrap_or(0)) << 40
                | u64::from(self.health) << 16
                | u64::from(self.needed) << 8
                | u64::from(self.hour),
        );
        hasher.write_u64(place ^ u64::from(self.held.bits()) << 32);
    }
}

impl State {
    #[must_use]
    pub(super) fn at(self, place: Place) -> Self {
        Self { place, ..self }
    }

    /// Whether the ghosts at large are enough to finish with.
    #[inline]
    pub(super) fn has_met_enough(&self) -> bool {
        self.met.iter().map(|&met| u32::from(met)).sum::<u32>() >= self.needed.into()
    }

    pub(super) fn suffer(&mut self, damage: u32) -> Option<Outcome> {
        self.health = self.health.saturating_sub(damage);
        (self.health == 0).then_some(Outcome::Lost)
    }
}
