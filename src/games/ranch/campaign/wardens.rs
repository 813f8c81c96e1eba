//! The wardens: who is next, what they field, and what comes of beating them.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Bag, Campaign, CampaignFact, CampaignPhase, RanchTurn, Stop, Tip, Trip};
use crate::engine::dice::Dice;
use crate::engine::event::{Event, Tone};
use crate::engine::section::{Id, id_at};
use crate::engine::sorting::Sorting;
use crate::games::ranch::battle::Encounter;
use crate::games::ranch::monster::{Origin, TRAIT_SLOTS, Trait};
use crate::games::ranch::rules::{Lineup, Region, Tactic};
use crate::games::ranch::{Element, Monster, MonsterId, RanchRules};

/// The line-up that a region's warden keeps to until beaten.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drawn {
    pub region: Id,
    pub lineup: Id,
}

impl Campaign {
    /// The next warden to beat, and its level: the frontier's, or else the next to return.
    pub(crate) fn challenge<'r>(&self, rules: &'r RanchRules) -> Option<(&'r Id, &'r Region, u32)> {
        if let Some((id, region)) = self.frontier(rules) {
            return Some((id, region, region.warden.level()));
        }
        let (levels, regions) = (rules.rematch_levels(), rules.regions.len());
        let level = *levels.get(self.rematches)?;
        // Counted from the end, so that the last warden is also the last to return.
        let place = regions - 1 - (levels.len() - 1 - self.rematches) % regions;
        Some((id_at(&rules.regions, place), &rules.regions[place], level))
    }

    pub(crate) fn is_challenge(&self, region: &Id, rules: &RanchRules) -> bool {
        self.challenge(rules).is_some_and(|(id, ..)| id == region)
    }

    /// The level at which this region's warden is back, if it is.
    pub(crate) fn rematch_in(&self, region: &Id, rules: &RanchRules) -> Option<u32> {
        let (id, _, level) = self.challenge(rules)?;
        (id == region && self.beaten.contains(id)).then_some(level)
    }

    /// The levels of the wild monsters that came back with a warden. They start no higher than the
    /// team, and stay away from a keeper who needs to catch a mate, so there is always a way on.
    pub(crate) fn raised_levels(&self, region: &Id, rules: &RanchRules) -> Option<[u32; 2]> {
        let top = self.rematch_in(region, rules).filter(|_| self.herd.len() > 1)? - 1;
        let last = match self.rematches.checked_sub(1) {
            Some(before) => rules.rematch_levels()[before],
            None => rules.regions.values().map(|region| region.warden.level()).max()?,
        };
        let last = last.min(top);
        let low = self.strongest().max(rules.regions[region].levels[0]).min(last);
        Some([low, low + top - last])
    }

    /// The line-up in force. One that is yet to be drawn passes for the first.
    fn lineup<'r>(&self, region: &Id, rules: &'r RanchRules) -> Option<(&'r Id, &'r Lineup)> {
        let warden = &rules.regions[region].warden;
        if !warden.team.is_empty() && self.rematch_in(region, rules).is_none() {
            return None;
        }
        let drawn = self.drawn.as_ref().filter(|drawn| drawn.region == *region);
        let drawn = drawn.and_then(|drawn| warden.lineups.get_key_value(&drawn.lineup));
        drawn.or(warden.lineups.first())
    }

    pub(super) fn draw_lineup(&mut self, region: &Id, turn: &mut RanchTurn<'_>) {
        let is_drawn = self.drawn.as_ref().is_some_and(|drawn| drawn.region == *region);
        if !is_drawn && self.lineup(region, turn.rules).is_some() {
            let lineups = &turn.rules.regions[region].warden.lineups;
            let lineup = id_at(lineups, turn.dice.below(lineups.len() as u32) as usize).clone();
            self.drawn = Some(Drawn { region: region.clone(), lineup });
        }
    }

    pub(crate) fn tactic<'r>(
        &self,
        region: &Id,
        rules: &'r RanchRules,
    ) -> Option<(&'r Id, &'r Tactic)> {
        rules.tactics.get_key_value(self.lineup(region, rules)?.1.tactic.as_ref()?)
    }

    /// A region's warden's monsters, as they would be fielded now.
    pub(crate) fn warden_team(&self, region: &Id, rules: &RanchRules) -> Vec<Monster> {
        let (warden, rematch) = (&rules.regions[region].warden, self.rematch_in(region, rules));
        let lineup = self.lineup(region, rules).map(|(_, lineup)| lineup);
        let written = lineup.map_or(&warden.team, |lineup| &lineup.team);
        let top = written.iter().map(|one| one.level).max().unwrap_or(1);
        let rise = rematch.map_or(0, |level| level.saturating_sub(top));
        let mut levels: Vec<u32> = written.iter().map(|one| one.level + rise).collect();
        if warden.keeps_up {
            let mut ours: Vec<u32> = self.members().map(|(_, one)| one.level()).collect();
            ours.order_by(|&level| Reverse(level));
            ours.first_mut().into_iter().for_each(|top| *top = warden.ahead_of(*top, rules));
            let mut theirs: Vec<&mut u32> = levels.iter_mut().rev().collect();
            theirs.order_by(|level| Reverse(**level));
            theirs.into_iter().zip(ours).for_each(|(their, our)| *their = our.max(*their));
        }
        let foes = written.iter().zip(levels).map(|(one, level)| one.foe().grown_to(level));
        let mut team: Vec<Monster> = foes.map(|foe| Monster::met(foe, rules)).collect();
        if rematch.is_some() {
            breed_up(&mut team, lineup.map_or(&[], |lineup| &lineup.bred), rules);
        }
        team
    }

    /// The level of the warden's strongest, as far as it is known before a line-up is drawn.
    pub(crate) fn warden_level(&self, region: &Id, rules: &RanchRules) -> u32 {
        let warden = &rules.regions[region].warden;
        let level = self.rematch_in(region, rules).unwrap_or(warden.level());
        let keeps_up = warden.keeps_up && self.is_challenge(region, rules);
        if keeps_up { level.max(warden.ahead_of(self.strongest(), rules)) } else { level }
    }

    /// Its alias, if it has one and is yet to be met.
    pub(crate) fn warden_name<'r>(&self, region: &Id, rules: &'r RanchRules) -> &'r str {
        let warden = &rules.regions[region].warden;
        let is_facing = self.battle.as_ref().is_some_and(|it| it.encounter == Encounter::Warden);
        let is_met = self.beaten.contains(region)
            || (is_facing || self.losses > 0) && self.is_challenge(region, rules);
        warden.alias.as_ref().filter(|_| !is_met).unwrap_or(&warden.name)
    }

    /// The region whose warden can be tried again without the walk.
    pub(crate) fn retry_in<'r>(&self, rules: &'r RanchRules) -> Option<&'r Id> {
        let (id, ..) = self.challenge(rules).filter(|_| rules.campaign.retry && self.losses > 0)?;
        self.region_obstacle(id, rules).is_none().then_some(id)
    }

    pub(super) fn retry(&mut self, turn: &mut RanchTurn<'_>) {
        let Some(id) = self.retry_in(turn.rules) else { return };
        let (region, path) = (id.clone(), vec![vec![Stop::Warden]]);
        self.trip = Some(Trip { region, path, taken: Vec::new(), haul: Bag::new(), levels: None });
        let text = format!("You know the way through {} by now.", turn.rules.regions[id].name);
        turn.tell(Event::of(CampaignFact::Trip { region: id.clone() }, Tone::Story, text));
        self.visit(0, turn);
    }

    pub(super) fn lose_to_warden(&mut self, rules: &RanchRules) {
        let Some(region) = self.trip.as_ref().map(|trip| trip.region.clone()) else { return };
        if self.is_challenge(&region, rules) {
            self.losses = self.losses.saturating_add(1);
            // A trip that was saved before there were line-ups has drawn none.
            let fielded = self.lineup(&region, rules).map(|(id, _)| id.clone());
            self.drawn = fielded.map(|lineup| Drawn { region, lineup });
        }
    }

    pub(super) fn beat_warden(&mut self, champion: MonsterId, turn: &mut RanchTurn<'_>) {
        let (Some(Trip { region, .. }), rules) = (self.trip.take(), turn.rules) else { return };
        let (warden, rematch) = (&rules.regions[&region].warden, self.rematch_in(&region, rules));
        (self.losses, self.drawn) = (0, None);
        turn.tell(match rematch {
            Some(level) => Event::of(
                CampaignFact::RematchWon { region: region.clone(), level },
                Tone::Story,
                warden.beaten_again.as_ref().unwrap_or(&warden.beaten),
            ),
            None => {
                let fact = CampaignFact::WardenBeaten { region: region.clone() };
                Event::of(fact, Tone::Story, &warden.beaten)
            }
        });
        warden.prize.iter().for_each(|(item, count)| self.find(item, count.0, turn));
        let (monster, fights) = (champion.tag(), self.fights);
        let is_first_win = self.beaten.insert(region);
        turn.records.best("wardens_beaten", self.beaten.len() as u64);
        if let Some(level) = rematch {
            self.rematches += 1;
            turn.records.best("highest_rematch_won", level.into());
            if self.challenge(rules).is_some() {
                self.go_home(turn);
                return self.announce_rematch(turn);
            }
            let text = "No warden is left to come back. This is what your bloodline came to.";
            turn.tell(Event::of(CampaignFact::Closing { monster, fights }, Tone::Triumph, text));
        } else if is_first_win && self.frontier(rules).is_none() {
            let text = "The last warden is beaten. This is the story of your bloodline.";
            turn.tell(Event::of(CampaignFact::Ending { monster, fights }, Tone::Triumph, text));
            turn.records.count("campaigns_finished");
        } else {
            return self.go_home(turn);
        }
        self.unpack();
        self.phase = CampaignPhase::Ending(champion);
    }

    pub(super) fn announce_rematch(&mut self, turn: &mut RanchTurn<'_>) {
        let Some((id, region, level)) = self.challenge(turn.rules) else { return };
        if self.beaten.contains(id) {
            let text = format!(
                "A note is nailed to the gate. {} is back, with a bred team of level {level}, at the end of {}.",
                region.warden.name, region.name
            );
            let fact = CampaignFact::Rematch { region: id.clone(), level };
            turn.tell(Event::of(fact, Tone::Story, text));
            self.tip(Tip::Rematch, turn);
        }
    }
}

/// Gives each a secondary element, from a teammate if it can, and deals traits into the free slots.
fn breed_up(team: &mut [Monster], bred: &[Id], rules: &RanchRules) {
    let elements: Vec<Element> = team.iter().map(|one| one.species_in(rules).element).collect();
    let mut pack = bred.iter().cycle();
    for (monster, &own) in team.iter_mut().zip(&elements) {
        let other = elements.iter().copied().find(|&other| other != own);
        monster.secondary = monster.secondary.or(other).or(Some(own.prey()));
        for _ in monster.traits.len()..TRAIT_SLOTS {
            let held = monster.trait_ids();
            let next = pack.by_ref().take(bred.len()).find(|id| !held.contains(id));
            monster.traits.extend(next.map(|id| Trait { id: id.clone(), origin: Origin::Mother }));
        }
    }
}
