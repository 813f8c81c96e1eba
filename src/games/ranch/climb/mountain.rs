//! The map, and the dice of each place on it. Nothing here depends on a choice.

use serde::{Deserialize, Serialize};

use super::Climb;
use crate::engine::chance::Chance;
use crate::engine::dice::{Dice, SeededDice, shuffle, weighted};
use crate::engine::section::Id;
use crate::engine::sorting::Sorting;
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
}

impl Stop {
    /// The id of the option that goes to it.
    pub fn option(self, lane: usize) -> String {
        if self == Self::Warden { "warden".into() } else { char::from(b'a' + lane as u8).into() }
    }

    /// What a stop with no foe has to offer.
    pub fn promise(self) -> &'static str {
        match self {
            Self::Rest => "Sleep to heal, or train for a reward.",
            Self::Pedlar => "Relics, moves and items, for coins.",
            _ => "Something, or someone.",
        }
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

/// Crosses each gap between lanes in one direction at most, so that no two links cross each other.
/// A lane that had no fork on the floor below comes first, and no gap stays shut for two floors.
fn link(row: &mut [Node], below: Option<&Vec<Node>>, crossing: Chance, dice: &mut impl Dice) {
    let led = |from: usize, to: usize| below.is_none_or(|row| row[from].next.contains(&to));
    let mut gaps: Vec<usize> = (0..row.len() - 1).collect();
    shuffle(dice, &mut gaps);
    for left in gaps {
        let mut ends = [left, left + 1];
        shuffle(dice, &mut ends);
        let forks = |lane: usize| (row[lane].next.len(), below.map(|row| row[lane].next.len()));
        ends.order_by(|&lane| forks(lane));
        let [from, to] = ends;
        if dice.chance(crossing) || !(led(from, to) || led(to, from)) {
            row[from].next.push(to);
            row[from].next.sort_unstable();
        }
    }
}

impl Climb {
    pub(super) fn dice(&self, purpose: Purpose, place: Place) -> SeededDice {
        let seed = self.day.map_or(self.mountain.into(), |day| 1 << 32 | u64::from(day.number()));
        let parts = [purpose as usize, place.stretch, place.floor, place.lane];
        SeededDice::stream(seed, parts.into_iter().fold(1, |all, part| all << 8 | part as u64))
    }

    /// The stretch that is being climbed.
    pub(crate) fn map(&self, rules: &RanchRules) -> Map {
        let (climb, stretch) = (rules.climb(), self.stretch(rules));
        let mut dice = self.dice(Purpose::Map, Place::foot_of(self.legs.len() - 1));
        let (mut map, top): (Map, usize) = (Map::new(), stretch.floors() - 1);
        for floor in 0..top {
            let mut row: Vec<Node> = Vec::new();
            for lane in 0..climb.lanes {
                let stop = match floor {
                    0 => Stop::Fight,
                    _ if floor + 1 == top => Stop::Rest,
                    _ => self.draw_stop(&map, &row, rules, &mut dice),
                };
                row.push(Node { stop, next: vec![if floor + 1 == top { 0 } else { lane }] });
            }
            if floor + 1 < top {
                link(&mut row, map.last(), climb.crossing, &mut dice);
            }
            map.push(row);
        }
        map.push(vec![Node { stop: Stop::Warden, next: Vec::new() }]);
        map
    }

    /// The next stop of `row`. Only wild fights come twice running, or side by side.
    fn draw_stop(&self, map: &Map, row: &[Node], rules: &RanchRules, dice: &mut impl Dice) -> Stop {
        let (stretch, floor) = (self.stretch(rules), map.len());
        let below = map[floor - 1].iter().filter(|node| node.next.contains(&row.len()));
        let near: Vec<Stop> = below.chain(row.last()).map(|node| node.stop).collect();
        let (stops, is_steep) = (&stretch.stops, floor >= stretch.gentle_floors);
        let kinds = [
            (Stop::Fight, stops.fight, true),
            (Stop::Hard, stops.hard, is_steep),
            (Stop::Rest, stops.rest, is_steep && floor + 3 < stretch.floors()),
            (Stop::Pedlar, stops.pedlar, is_steep),
            (Stop::Event, stops.event, !rules.climb().events.is_empty()),
        ];
        let weights = kinds.map(|(stop, weight, is_due)| {
            weight * u32::from(is_due && (stop == Stop::Fight || !near.contains(&stop)))
        });
        kinds[weighted(dice, weights.into_iter())].0
    }

    /// The lanes of the next floor that can be reached.
    pub(crate) fn ways(&self, map: &Map) -> Vec<usize> {
        match self.leg().steps.split_last() {
            Some((step, below)) => map[below.len()][step.lane].next.clone(),
            None => (0..map[0].len()).collect(),
        }
    }

    /// Each floor has one event, and each stretch its own share of them, so they seldom repeat.
    pub(super) fn event_here<'r>(&self, rules: &'r RanchRules) -> Option<&'r Id> {
        let (climb, place) = (rules.climb(), self.place());
        let mut ids: Vec<&Id> = climb.events.keys().collect();
        shuffle(&mut self.dice(Purpose::Events, Place::foot_of(0)), &mut ids);
        let has_one = |row: &&Vec<Node>| row.iter().any(|node| node.stop == Stop::Event);
        let below = self.map(rules)[..place.floor].iter().filter(has_one).count();
        let first = place.stretch * ids.len() / climb.stretches.len();
        Some(ids[(first + below).checked_rem(ids.len())?])
    }
}
