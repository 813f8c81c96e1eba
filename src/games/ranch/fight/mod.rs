//! A fight between two teams. Spars, checks, planners and the campaign all run this code.

mod event;
mod fighter;
mod planner;
mod preview;
mod resolve;

use serde::{Deserialize, Serialize};

pub use self::event::{Cause, FightEvent};
pub use self::fighter::{Attack, Fighter};
pub use self::planner::{Fixed, Planner};
pub use self::preview::{Forecast, Obstacle};

/// The most monsters on one side.
pub const TEAM_SIZE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Player,
    Foe,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Player, Self::Foe];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// One monster of a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Who {
    pub side: Side,
    pub slot: usize,
}

/// What one side does with its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Attack(Attack),
    /// Sends in the monster in this slot.
    Switch(usize),
    Wait,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Team {
    slots: [Fighter; TEAM_SIZE],
    size: usize,
    /// The slot of the one that is fighting.
    pub active: usize,
}

impl Team {
    /// One to three fighters, the first of which starts.
    pub fn new(fighters: &[Fighter]) -> Self {
        let slots = std::array::from_fn(|slot| *fighters.get(slot).unwrap_or(&fighters[0]));
        Self { slots, size: fighters.len().min(TEAM_SIZE), active: 0 }
    }

    pub fn fighters(&self) -> &[Fighter] {
        &self.slots[..self.size]
    }

    /// The slots of those that could be sent in.
    pub fn reserves(&self) -> impl Iterator<Item = usize> {
        (0..self.size).filter(|&slot| slot != self.active && self.slots[slot].is_standing())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fight {
    pub teams: [Team; 2],
}

impl Fight {
    pub fn one_on_one(player: Fighter, foe: Fighter) -> Self {
        Self { teams: [Team::new(&[player]), Team::new(&[foe])] }
    }

    pub fn team(&self, side: Side) -> &Team {
        &self.teams[side as usize]
    }

    /// The one that is fighting for this side.
    pub fn front(&self, side: Side) -> Who {
        Who { side, slot: self.team(side).active }
    }

    pub fn active(&self, side: Side) -> &Fighter {
        &self[self.front(side)]
    }

    /// Whether both of the monsters in front are still standing.
    pub fn is_joined(&self) -> bool {
        Side::BOTH.iter().all(|&side| self.active(side).is_standing())
    }

    /// There are no draws: nothing fells a monster once its last opponent is down.
    pub fn winner(&self) -> Option<Side> {
        let is_beaten = |side: Side| !self.team(side).fighters().iter().any(Fighter::is_standing);
        Side::BOTH.into_iter().find(|side| is_beaten(side.other()))
    }
}

impl std::ops::Index<Who> for Fight {
    type Output = Fighter;

    fn index(&self, who: Who) -> &Fighter {
        &self.teams[who.side as usize].slots[who.slot]
    }
}

impl std::ops::IndexMut<Who> for Fight {
    fn index_mut(&mut self, who: Who) -> &mut Fighter {
        &mut self.teams[who.side as usize].slots[who.slot]
    }
}
