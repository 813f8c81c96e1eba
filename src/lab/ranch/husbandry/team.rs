//! Who belongs in the team, and which wild monsters are worth catching.

use std::cmp::Reverse;

use super::Husbandry;
use crate::engine::section::Id;
use crate::engine::sorting::Sorting;
use crate::games::ranch::battle::Encounter;
use crate::games::ranch::{Element, Monster, MonsterId, Tree};
use crate::lab::ranch::ambition::Line;

/// A monster so many levels above the rest is taken along to look after them.
const SENIORITY: u32 = 3;

impl<'a> Husbandry<'a> {
    /// The level that the team should be able to reach: the next warden's.
    pub(super) fn aim(&self) -> u32 {
        self.campaign.challenge(self.rules).map_or(1, |(.., level)| level)
    }

    pub(super) fn promise(&self, monster: &Monster) -> u32 {
        monster.level_cap(self.rules).min(self.aim())
    }

    /// For each line that was asked for, the monster or egg that is to be it.
    pub(super) fn cast(&self) -> Vec<Option<(MonsterId, &'a Monster)>> {
        let Self { campaign, rules, ambition, .. } = *self;
        let mut pairs = Vec::new();
        for (place, line) in ambition.team.iter().enumerate() {
            let steps = |tree: Tree| (tree as usize).abs_diff(line.tree as usize);
            let all = campaign.herd.iter();
            for (id, one) in all.filter(|(_, one)| one.species_in(rules).element == line.element) {
                let astray =
                    steps(one.species_in(rules).tree) + steps(rules.growth.association(one.ratio));
                let merit = (Reverse(self.promise(one)), astray, Reverse(one.level()), id);
                pairs.push((merit, place, (id, one)));
            }
        }
        pairs.order_by(|&(merit, place, _)| (merit, place));
        let mut cast: Vec<Option<(MonsterId, &Monster)>> = vec![None; ambition.team.len()];
        for (_, place, (id, one)) in pairs {
            if cast[place].is_none() && cast.iter().flatten().all(|(other, _)| *other != id) {
                cast[place] = Some((id, one));
            }
        }
        cast
    }

    /// The line that a monster is being raised as, if it is.
    pub fn line_for(&self, id: MonsterId) -> Option<Line> {
        let place = self.cast().iter().position(|one| one.is_some_and(|(cast, _)| cast == id))?;
        Some(self.ambition.team[place])
    }

    /// The elements that were asked for, and that there is no monster for yet.
    pub(super) fn missing(&self) -> Vec<Element> {
        let lines = self.ambition.team.iter().zip(self.cast());
        lines.filter(|(_, one)| one.is_none()).map(|(line, _)| line.element).collect()
    }

    /// The most promising monsters, but with a veteran in the last place while they are all small.
    fn wanted_team(&self) -> Vec<(MonsterId, &'a Monster)> {
        let Self { campaign, rules, .. } = *self;
        let cast: Vec<MonsterId> = self.cast().into_iter().flatten().map(|(id, _)| id).collect();
        let standing =
            |(id, one): &(MonsterId, &Monster)| (one.level(), campaign.team.contains(id));
        let mut team: Vec<(MonsterId, &Monster)> = campaign.stable().collect();
        let veteran = team.iter().copied().max_by_key(standing);
        team.order_by(|one| Reverse((cast.contains(&one.0), self.promise(one.1), standing(one))));
        team.truncate(campaign.team_places(rules));
        team.order_by(|one| Reverse(standing(one)));
        if let (Some(veteran), [(_, best), .., last]) = (veteran, team.as_mut_slice())
            && veteran.1.level() >= best.level() + SENIORITY
            && self.is_behind(best)
        {
            *last = veteran;
        }
        team
    }

    /// A monster that ought to be in the team, and the slot for it.
    pub(super) fn recruit(&self) -> Option<(MonsterId, usize)> {
        let (team, wanted) = (&self.campaign.team, self.wanted_team());
        let &(id, _) = wanted.iter().find(|(id, _)| !team.contains(id))?;
        let unwanted = team.iter().position(|member| wanted.iter().all(|(id, _)| id != member));
        Some((id, unwanted.filter(|_| team.len() >= wanted.len()).unwrap_or(team.len())))
    }

    pub(super) fn is_short_handed(&self) -> bool {
        let places =
            if self.ambition.team.is_empty() { self.campaign.team_places(self.rules) } else { 0 };
        self.campaign.herd.len() < places.max(2)
    }

    /// Whether it wants the foe in front.
    pub fn wants_catch(&self) -> bool {
        self.campaign.battle.as_ref().is_some_and(|battle| {
            battle.encounter == Encounter::Rare
                || self.is_short_handed()
                || self.is_missed(battle.foe())
                || self.brings_new_blood(battle.foe())
        })
    }

    pub(super) fn is_missed(&self, wild: &Monster) -> bool {
        self.missing().contains(&wild.species_in(self.rules).element)
    }

    /// It could pass on a trait that the herd lacks. Each warden beaten allows one such catch.
    fn brings_new_blood(&self, wild: &Monster) -> bool {
        let Self { campaign, rules, .. } = *self;
        let herd = || campaign.herd.iter().map(|(_, one)| one);
        let is_known = |id: &Id| herd().any(|one| one.traits.iter().any(|held| held.id == *id));
        let allowed = rules.campaign.team_places.len() + campaign.beaten.len();
        self.breeds
            && wild.level() >= rules.growth.breeding_level
            && herd().filter(|one| one.parents.is_none()).count() <= allowed
            && wild.traits.iter().any(|held| !is_known(&held.id))
    }
}
