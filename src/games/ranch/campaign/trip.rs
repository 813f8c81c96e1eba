//! An expedition's path, and the monsters that wait along it.

use serde::{Deserialize, Serialize};

use super::Bag;
use crate::engine::dialogue::ensure;
use crate::engine::dice::{Dice, weighted};
use crate::engine::section::{Id, id_at};
use crate::games::ranch::monster::TRAIT_SLOTS;
use crate::games::ranch::rules::Region;
use crate::games::ranch::{Monster, RanchRules};

/// The stops of one fork, at most.
const WIDEST_FORK: usize = 3;

/// One of a region's wild monsters, at a level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sighting {
    pub wild: Id,
    pub level: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub traits: Vec<Id>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stop {
    Fight(Sighting),
    Pack([Sighting; 2]),
    Rare(Id),
    Rest,
    Find(Id),
    Event(Id),
    Warden,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trip {
    pub region: Id,
    /// Each fork's stops.
    pub path: Vec<Vec<Stop>>,
    /// The stop chosen at each fork so far.
    pub taken: Vec<usize>,
    /// What has been found, which a defeat loses.
    pub haul: Bag,
    /// The levels of the wild monsters, if they came back with the warden.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub levels: Option<[u32; 2]>,
}

impl Sighting {
    /// With no traits.
    pub fn of(wild: &Id, level: u32) -> Self {
        Self { wild: wild.clone(), level, traits: Vec::new() }
    }

    pub fn draw(region: &Region, level: u32, dice: &mut impl Dice) -> Self {
        let place = weighted(dice, region.wilds.values().map(|wild| wild.weight.0));
        Self::of(id_at(&region.wilds, place), level)
    }
}

impl Stop {
    pub fn draw_rare(region: &Region, dice: &mut impl Dice) -> Self {
        Self::Rare(id_at(&region.rares, dice.below(region.rares.len() as u32) as usize).clone())
    }

    pub(super) fn sightings_mut(&mut self) -> &mut [Sighting] {
        match self {
            Self::Fight(one) => std::slice::from_mut(one),
            Self::Pack(two) => two,
            _ => &mut [],
        }
    }

    pub(super) fn sightings(&self) -> &[Sighting] {
        match self {
            Self::Fight(one) => std::slice::from_ref(one),
            Self::Pack(two) => two,
            _ => &[],
        }
    }

    /// The wild monsters to be fought here. A warden's depend on the campaign.
    pub fn foes(&self, region: &Region, rules: &RanchRules) -> Vec<Monster> {
        let wild = |seen: &Sighting| {
            let written = region.wilds[&seen.wild].at(seen.level.min(region.levels[1]));
            let mut foe = written.grown_to(seen.level);
            foe.traits = &seen.traits;
            Monster::met(foe, rules)
        };
        match self {
            Self::Rare(id) => vec![Monster::met(region.rares[id].foe(), rules)],
            _ => self.sightings().iter().map(wild).collect(),
        }
    }

    /// The habit of each foe. A warden's monsters have none.
    pub fn habits(&self, region: &Region) -> Vec<Id> {
        match self {
            Self::Rare(id) => vec![region.rares[id].habit.clone()],
            _ => {
                self.sightings().iter().map(|seen| region.wilds[&seen.wild].habit.clone()).collect()
            }
        }
    }

    fn is_sound(&self, region: &Region, rules: &RanchRules) -> bool {
        match self {
            Self::Rare(id) => region.rares.contains_key(id),
            Self::Find(item) => rules.items.contains_key(item),
            Self::Event(id) => rules.events.contains_key(id),
            _ => self.sightings().iter().all(|Sighting { wild, level, traits }| {
                region.wilds.contains_key(wild)
                    && (1..=rules.growth.top_level()).contains(level)
                    && traits.len() <= TRAIT_SLOTS
                    && traits.windows(2).all(|pair| pair[0] != pair[1])
                    && traits.iter().all(|id| rules.traits.contains_key(id))
            }),
        }
    }
}

/// Lays out one path.
pub(super) struct Survey<'a> {
    pub id: &'a Id,
    pub rules: &'a RanchRules,
    /// An outgrown region has no finds and no events, so nothing can be farmed there.
    pub is_outgrown: bool,
    pub has_warden: bool,
    /// The level of the team's strongest. A second visit starts with foes that are worth its while.
    pub strongest: u32,
    /// In place of the region's own.
    pub levels: Option<[u32; 2]>,
}

impl Survey<'_> {
    pub fn trip(&self, dice: &mut impl Dice) -> Trip {
        let region = &self.rules.regions[self.id];
        let events = self.rules.events.iter().filter(|(_, event)| event.happens_in(self.id));
        let mut events: Vec<&Id> = events.map(|(id, _)| id).filter(|_| !self.is_outgrown).collect();
        let mut path: Vec<Vec<Stop>> = (0..region.steps)
            .map(|step| match step % 2 {
                0 => self.fights(region, step, dice),
                _ => self.mixture(region, step, &mut events, dice),
            })
            .collect();
        if self.has_warden {
            path.push(vec![Stop::Warden]);
        }
        Trip {
            region: self.id.clone(),
            path,
            taken: Vec::new(),
            haul: Bag::new(),
            levels: self.levels,
        }
    }

    fn level(&self, region: &Region, step: usize) -> u32 {
        let levels = self.levels.unwrap_or(region.levels);
        region.level_between(levels, step).max(self.strongest.min(levels[1]))
    }

    fn below(&self, region: &Region, level: u32) -> u32 {
        (level - 1).max(self.levels.unwrap_or(region.levels)[0])
    }

    /// An easier foe, and a different one that is worth more.
    fn fights(&self, region: &Region, step: usize, dice: &mut impl Dice) -> Vec<Stop> {
        let level = self.level(region, step);
        let easier = Sighting::draw(region, self.below(region, level), dice);
        let others =
            region.wilds.iter().map(|(id, wild)| wild.weight.0 * u32::from(*id != easier.wild));
        let harder = (region.wilds.len() > 1).then(|| {
            let elder = region.elders.filter(|elders| dice.chance(elders.chance));
            let level = elder.map_or(level, |elder| elder.level(level, self.rules));
            Sighting::of(id_at(&region.wilds, weighted(dice, others)), level)
        });
        let only = Sighting { level, ..easier.clone() };
        harder
            .map_or(vec![only], |harder| vec![easier, harder])
            .into_iter()
            .map(Stop::Fight)
            .collect()
    }

    /// Two or three stops, each of another kind. No event comes twice on one path.
    fn mixture(
        &self,
        region: &Region,
        step: usize,
        events: &mut Vec<&Id>,
        dice: &mut impl Dice,
    ) -> Vec<Stop> {
        let (level, stops) = (self.level(region, step), &region.stops);
        let mut weights = [
            stops.fight,
            stops.pack,
            stops.rest,
            stops.find * u32::from(!self.is_outgrown && !region.finds.is_empty()),
            stops.event * u32::from(!events.is_empty()),
            stops.rare * u32::from(!region.rares.is_empty()),
        ];
        let kinds = weights.iter().filter(|&&weight| weight > 0).count();
        let width = (WIDEST_FORK - dice.below(2) as usize).min(kinds);
        let draw = |_| {
            let kind = weighted(dice, weights.into_iter());
            weights[kind] = 0;
            match kind {
                0 => Stop::Fight(Sighting::draw(region, level, dice)),
                1 => {
                    let [first, second] =
                        [(); 2].map(|()| Sighting::draw(region, self.below(region, level), dice));
                    let wild = region.wilds[&first.wild].partner.clone().unwrap_or(second.wild);
                    Stop::Pack([first, Sighting { wild, ..second }])
                }
                2 => Stop::Rest,
                3 => {
                    let place = weighted(dice, region.finds.values().map(|weight| weight.0));
                    Stop::Find(id_at(&region.finds, place).clone())
                }
                4 => Stop::Event(events.remove(dice.below(events.len() as u32) as usize).clone()),
                _ => Stop::draw_rare(region, dice),
            }
        };
        (0..width).map(draw).collect()
    }
}

impl Trip {
    pub fn region<'r>(&self, rules: &'r RanchRules) -> &'r Region {
        &rules.regions[&self.region]
    }

    pub fn has_warden(&self) -> bool {
        self.path.last().is_some_and(|fork| *fork == [Stop::Warden])
    }

    /// The level of a monster that turns up unlooked for.
    pub fn wild_level(&self, step: usize, rules: &RanchRules) -> u32 {
        let region = self.region(rules);
        region.level_between(self.levels.unwrap_or(region.levels), step)
    }

    /// The stops of the next fork. There are none at the end of the path.
    pub fn fork(&self) -> &[Stop] {
        self.path.get(self.taken.len()).map_or(&[], Vec::as_slice)
    }

    pub(super) fn check(&self, rules: &RanchRules) -> Result<(), String> {
        let region = rules.regions.get(&self.region).ok_or("the trip is to no known region")?;
        let is_sound = |fork: &Vec<Stop>| {
            (1..=WIDEST_FORK).contains(&fork.len())
                && fork.iter().all(|stop| stop.is_sound(region, rules))
                && fork.iter().all(|stop| !matches!(stop, Stop::Event(id) if !rules.events[id].happens_in(&self.region)))
        };
        ensure(
            self.path.len() <= region.steps + 1 && self.path.iter().all(is_sound),
            "the path is impossible",
        )?;
        let fits =
            |[low, high]: [u32; 2]| 1 <= low && low <= high && high <= rules.growth.top_level();
        ensure(self.levels.is_none_or(fits), "the path's levels are impossible")?;
        let is_on_path = self.taken.len() <= self.path.len()
            && self.taken.iter().zip(&self.path).all(|(&stop, fork)| stop < fork.len());
        ensure(is_on_path, "the trip has left its path")?;
        ensure(self.haul.keys().all(|item| rules.items.contains_key(item)), "a find is unknown")
    }
}
