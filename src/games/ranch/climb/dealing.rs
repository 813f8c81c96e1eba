//! Deals foes to the floors like cards, so that a run meets no problem or plan more than it must.

use super::mountain::Purpose;
use super::{Climb, Place};
use crate::engine::dice::{Dice, weighted};
use crate::engine::section::Id;
use crate::games::ranch::RanchRules;
use crate::games::ranch::rules::{Bout, Region, Trigger, WardenMonster, Wild};

/// A keeper's monsters, and the plan that they fight by.
pub type Squad<'r> = (&'r [WardenMonster], Option<&'r Id>);

/// All that a region's warden may field.
pub fn squads(region: &Region) -> Vec<Squad<'_>> {
    match &region.warden.team[..] {
        [] => region.warden.lineups.values().map(|it| (&it.team[..], it.tactic.as_ref())).collect(),
        team => vec![(team, None)],
    }
}

/// Only those that pass, unless none does.
fn prefer<T>(all: &mut Vec<T>, passes: impl Fn(&T) -> bool) {
    if all.iter().any(&passes) {
        all.retain(passes);
    }
}

/// That is no problem for a founder, which has nobody to switch with.
fn waits_for_a_switch(wild: &Wild, rules: &RanchRules) -> bool {
    rules.habits[&wild.habit].passives.iter().any(|passive| passive.on == Trigger::FoeSwitch)
}

impl Climb {
    /// The wild monster of a floor, with its region. It comes from no region above the team.
    pub(super) fn dealt_wild<'r>(
        &self,
        place: Place,
        rules: &'r RanchRules,
    ) -> (&'r Region, &'r Wild) {
        let stretch = &self.stretches(rules)[place.stretch];
        let regions = stretch.wilds.iter().map(|id| &rules.regions[id]);
        let all =
            Vec::from_iter(regions.flat_map(|it| it.wilds.values().map(move |one| (it, one))));
        let mut dice = self.dice(Purpose::Wilds, Place::foot_of(place.stretch));
        let mut dealt: Vec<(&Region, &Wild)> = Vec::new();
        for (floor, &level) in stretch.levels.iter().enumerate().take(place.floor + 1) {
            let mut pack = all.clone();
            prefer(&mut pack, |(region, _)| region.levels[0] <= level);
            prefer(&mut pack, |(_, wild)| wild.partner.is_none() || floor >= stretch.gentle_floors);
            let is_alone = place.stretch == 0 && floor == 0;
            prefer(&mut pack, |(_, wild)| !is_alone || !waits_for_a_switch(wild, rules));
            prefer(&mut pack, |(_, wild)| dealt.iter().all(|(_, met)| met.habit != wild.habit));
            dealt.push(pack[weighted(&mut dice, pack.iter().map(|(_, wild)| wild.weight.0))]);
        }
        dealt[place.floor]
    }

    /// The wardens are dealt theirs first, and then each floor of the mountain in turn.
    pub(super) fn dealt_squad<'r>(
        &self,
        bout: Bout,
        place: Place,
        rules: &'r RanchRules,
    ) -> Squad<'r> {
        let (stretches, mut plans) = (self.stretches(rules), Vec::<&Id>::new());
        let mut dice = self.dice(Purpose::Plans, Place::foot_of(0));
        let mut deal = |mut pack: Vec<Squad<'r>>| {
            prefer(&mut pack, |(_, plan)| plan.is_none_or(|id| !plans.contains(&id)));
            let squad = pack[dice.below(pack.len() as u32) as usize];
            plans.extend(squad.1);
            squad
        };
        let wardens = (0..stretches.len()).map(|it| &rules.regions[self.warden_of(it, rules)]);
        let mut squad = Vec::from_iter(wardens.map(|it| deal(squads(it))))[place.stretch];
        let reached = if bout == Bout::Warden { 0 } else { place.stretch + 1 };
        for (number, stretch) in stretches.values().enumerate().take(reached) {
            let pack =
                Vec::from_iter(stretch.rivals.iter().flat_map(|id| squads(&rules.regions[id])));
            let floors =
                if number == place.stretch { place.floor + 1 } else { stretch.floors() - 1 };
            (0..floors).for_each(|_| squad = deal(pack.clone()));
        }
        squad
    }
}
