//! What can happen in a fight. Conditions and items are named by their places in the tables.

use super::{Attack, Who};
use crate::games::ranch::damage::Damage;

/// Why health changed, other than by a hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The effect of a move or an item on its own user.
    Effect,
    Condition(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FightEvent {
    Used { by: Who, attack: Attack },
    Missed { by: Who },
    Hit { by: Who, target: Who, attack: Attack, damage: Damage, health_left: u32 },
    Hurt { who: Who, cause: Cause, amount: u32, health_left: u32 },
    Healed { who: Who, cause: Cause, amount: u32, health_left: u32 },
    MpChanged { who: Who, change: i64, mp_left: u32 },
    Afflicted { who: Who, condition: usize, turns: u8 },
    Resisted { who: Who, condition: usize },
    Recovered { who: Who, condition: usize },
    Waited { who: Who, is_stunned: bool },
    Fainted { who: Who },
    SentIn { who: Who },
}
