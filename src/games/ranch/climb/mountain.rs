//! The map, and the dice of each place on it. Nothing here depends on a choice.

use serde::{Deserialize, Serialize};

use super::Climb;
use super::layout::Surveyor;
use crate::engine::dice::{SeededDice, shuffle};
use crate::engine::section::Id;
use crate::games::ranch::RanchRules;
use crate::games::ranch::rules::Bout;

/// A stop, by where it is. Each counts from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    pub stretch: usize,
    pub floor: usize,
    pub lane: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stop {
    Fight,
    Hard,
    Rest,
    Pedlar,
    Event,
    Warden,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub stop: Stop,
    /// The lanes of the next floor that it leads to, in order.
    pub next: Vec<usize>,
}

/// A stretch, by floor and then by lane. The warden's floor has one lane.
pub type Map = Vec<Vec<Node>>;

/// What a place's dice are for. Each purpose has its own, so that none disturbs another.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    Map,
    Founders,
    Warden,
    Events,
    Foes,
    Play,
    Prizes,
    Offers,
    Gift,
    Mate,
    Child,
    Wilds,
    Plans,
}

impl Purpose {
    /// Whether what they decide is unknown until the team is there.
    fn is_hidden(self) -> bool {
        matches!(self, Self::Play | Self::Offers | Self::Gift | Self::Mate | Self::Child)
    }
}

impl Stop {
    /// The id of the option that goes to it.
    pub fn option(self, lane: usize) -> String {
        if self == Self::Warden { "warden".into() } else { char::from(b'a' + lane as u8).into() }
    }

    /// How the map and the lines to share draw it.
    pub fn emoji(self) -> char {
        ['🟩', '🟧', '🔥', '💰', '❓', '👑'][self as usize]
    }

    pub fn mark(self) -> char {
        ['x', 'X', 'z', '$', '?', 'W'][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Fight", "Hard fight", "Rest", "Pedlar", "Event", "Warden"][self as usize]
    }

    pub fn bout(self) -> Option<Bout> {
        match self {
            Self::Fight => Some(Bout::Wild),
            Self::Hard => Some(Bout::Hard),
            Self::Warden => Some(Bout::Warden),
            Self::Rest | Self::Pedlar | Self::Event => None,
        }
    }
}

impl Place {
    pub(super) const fn foot_of(stretch: usize) -> Self {
        Self { stretch, floor: 0, lane: 0 }
    }
}

impl Climb {
    pub(super) fn dice(&self, purpose: Purpose, place: Place) -> SeededDice {
        let seed = self.day.map_or(self.mountain.into(), |day| 1 << 32 | u64::from(day.number()));
        let luck = self.fresh_luck.filter(|_| purpose.is_hidden());
        let seed = luck.map_or(seed, |luck| seed ^ (u64::from(luck) << 32 | 1 << 31));
        let parts = [purpose as usize, place.stretch, place.floor, place.lane];
        SeededDice::stream(seed, parts.into_iter().fold(1, |all, part| all << 8 | part as u64))
    }

    /// The stretch that is being climbed.
    pub(crate) fn map(&self, rules: &RanchRules) -> Map {
        self.map_of(self.legs.len() - 1, rules)
    }

    pub(super) fn map_of(&self, stretch: usize, rules: &RanchRules) -> Map {
        let dice = self.dice(Purpose::Map, Place::foot_of(stretch));
        Surveyor { climb: rules.climb(), stretch: &self.stretches(rules)[stretch], dice }
            .map(stretch == 0)
    }

    /// The lanes of the next floor that can be reached.
    pub(crate) fn ways(&self, map: &Map) -> Vec<usize> {
        match self.leg().steps.split_last() {
            Some((step, below)) => map[below.len()][step.lane].next.clone(),
            None => (0..map[0].len()).collect(),
        }
    }

    /// Each floor has one event, and each stretch its own share of them, so they seldom repeat.
    pub(super) fn event_at<'r>(&self, place: Place, rules: &'r RanchRules) -> Option<&'r Id> {
        let mut ids: Vec<&Id> = rules.climb().events.keys().collect();
        shuffle(&mut self.dice(Purpose::Events, Place::foot_of(0)), &mut ids);
        let has_one = |row: &&Vec<Node>| row.iter().any(|node| node.stop == Stop::Event);
        let below = self.map(rules)[..place.floor].iter().filter(has_one).count();
        let first = place.stretch * ids.len() / self.stretches(rules).len();
        Some(ids[(first + below).checked_rem(ids.len())?])
    }
}
