//! What can happen in a battle. Conditions, counters and items go by their places in the tables.

use super::{Attack, Source, Who};
use crate::engine::chance::Chance;
use crate::games::ranch::monster::Hit;

/// Why health changed, other than by a hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The effect of a move or an item on its own user.
    Effect,
    Condition(usize),
    Passive(Source),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BattleEvent {
    Used { by: Who, attack: Attack, mp_left: u32 },
    Missed { by: Who },
    Hit { by: Who, target: Who, attack: Attack, hit: Hit, health_left: u32 },
    Hurt { who: Who, cause: Cause, amount: u32, health_left: u32 },
    Healed { who: Who, cause: Cause, amount: u32, health_left: u32 },
    MpChanged { who: Who, change: i64, mp_left: u32 },
    Afflicted { who: Who, condition: usize, turns: u8 },
    Resisted { who: Who, condition: usize },
    Recovered { who: Who, condition: usize },
    // With no change, it has come from the monster before.
    Counted { who: Who, counter: usize, change: i8, count: u8 },
    Waited { who: Who, is_stunned: bool },
    Triggered { who: Who, source: Source },
    Fainted { who: Who },
    SentIn { who: Who },
    Given { who: Who, item: usize },
    BrokeFree { who: Who, item: usize, chance: Chance },
    TurnEnded,
}

/// Where a round's events go. The round is compiled once for each, so there are only two.
pub trait Listener {
    fn hear(&mut self, event: BattleEvent);
}

/// Drops them, at no cost.
pub struct Silent;

impl Listener for Silent {
    #[inline(always)]
    fn hear(&mut self, _: BattleEvent) {}
}

impl Listener for Vec<BattleEvent> {
    fn hear(&mut self, event: BattleEvent) {
        self.push(event);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Won,
    #[serde(rename = "won")]
    Caught,
    Lost,
    /// The keeper ran.
    Ran,
    /// The foe did.
    Fled,
}

impl Ending {
    pub fn is_won(self) -> bool {
        matches!(self, Self::Won | Self::Caught)
    }
}
