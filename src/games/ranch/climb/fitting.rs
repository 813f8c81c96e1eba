//! Whether a thing could help this team, in the floors that are left. Without `fits_offers`, all can.

use super::offers::{half_of, suits};
use super::{Climb, Stop, wording};
use crate::engine::section::Id;
use crate::games::ranch::monster::{MOVE_SLOTS, TRAIT_SLOTS};
use crate::games::ranch::rules::{Effect, Move, Need, Passive, Perks, Relic, Trigger};
use crate::games::ranch::{Decimal, Monster, RanchRules};

/// What comes after a fight, or with each reward, has to come so many times to be worth a relic.
const OFTEN: usize = 3;

/// All that a monster can bring about, by its ready moves and unasked.
fn effects_of<'r>(monster: &Monster, rules: &'r RanchRules) -> Vec<&'r Effect> {
    let ability = rules.ability_of(monster.species_in(rules)).map_or(&[][..], |(.., all)| all);
    let traits = monster.traits.iter().flat_map(|held| &rules.traits[&held.id].passives);
    let unasked = ability.iter().chain(traits).flat_map(|passive| &passive.effects);
    monster.moves.iter().flat_map(|id| &rules.moves[id].effects).chain(unasked).collect()
}

impl Climb {
    /// Whether a monster, the team's relics or the thing on offer can set up what it needs.
    fn can_meet(&self, need: Need<'_>, by: &Monster, own: &[&Effect], rules: &RanchRules) -> bool {
        let relics = self.relics.iter().flat_map(|id| &rules.relics[id].passives);
        let mut all = effects_of(by, rules);
        all.extend(relics.flat_map(|passive| &passive.effects).chain(own.iter().copied()));
        need.is_foes_doing(rules) || all.iter().any(|effect| need.is_set_up_by(effect, rules))
    }

    /// Whether each of them could act for this monster.
    fn can_set_off(&self, passives: &[Passive], monster: &Monster, rules: &RanchRules) -> bool {
        let own = Vec::from_iter(passives.iter().flat_map(|passive| &passive.effects));
        passives.iter().all(|passive| {
            let has_moment = match passive.on {
                Trigger::Trick => monster.moves.iter().any(|id| !rules.moves[id].hits()),
                Trigger::Enter | Trigger::Leave => self.team_size() > 1,
                _ => true,
            };
            let needs =
                Vec::from_iter(Need::of_test(passive.when.as_ref(), passive.condition.as_ref()));
            let is_met = |need: &Need<'_>| self.can_meet(*need, monster, &own, rules);
            has_moment && (needs.is_empty() || needs.iter().any(is_met))
        })
    }

    /// A blow has to beat the one that it would be weighed against, and a trick to be its only one.
    pub(super) fn move_helps(&self, written: &Move, monster: &Monster, rules: &RanchRules) -> bool {
        let own = Vec::from_iter(&written.effects);
        let mut needs = written.effects.iter().filter_map(|it| Need::of_effect(it, rules));
        let is_better = || match wording::nearest_blow(written, monster, rules) {
            _ if monster.moves.len() < MOVE_SLOTS => true,
            Some(rival) => {
                monster.plain_damage(written, rules) > monster.plain_damage(rival, rules)
            }
            None => written.hits() || monster.moves.iter().all(|id| rules.moves[id].hits()),
        };
        !rules.climb().fits_offers
            || is_better() && needs.all(|need| self.can_meet(need, monster, &own, rules))
    }

    /// Not those that it has outgrown, or that are of the wrong kind.
    pub(super) fn moves_worth_improving<'m>(
        monster: &'m Monster,
        rules: &RanchRules,
    ) -> Vec<&'m Id> {
        let damage = |id: &Id| monster.plain_damage(&rules.moves[id], rules);
        let hardest = monster.moves.iter().map(damage).max().unwrap_or(0);
        let is_used = |id: &&Id| {
            let written = &rules.moves[*id];
            let has_rider = written.effects.len() > 1;
            let is_strong = damage(id) >= if has_rider { hardest / 2 } else { hardest / 4 * 3 };
            !written.hits() || suits(written.kind, monster, rules) && is_strong
        };
        monster.moves.iter().filter(is_used).collect()
    }

    /// One that takes another's place has to be its blend, or half of one for the children.
    pub(super) fn trait_helps(&self, id: &Id, monster: &Monster, rules: &RanchRules) -> bool {
        let written = &rules.traits[id];
        let has_place = || {
            monster.traits.len() < TRAIT_SLOTS
                || half_of(written, monster).is_some()
                || self.blend_with(id, rules).is_some()
        };
        !rules.climb().fits_offers
            || has_place() && self.can_set_off(&written.passives, monster, rules)
    }

    pub(super) fn relic_helps(&self, relic: &Relic, rules: &RanchRules) -> bool {
        let acts = || self.members().any(|it| self.can_set_off(&relic.passives, it, rules));
        match &relic.passives[..] {
            _ if !rules.climb().fits_offers => true,
            [] => self.will_breed(rules) || self.perks_help(relic.perks, rules),
            _ => acts(),
        }
    }

    /// On the last stretch.
    fn perks_help(&self, perks: Perks, rules: &RanchRules) -> bool {
        let Perks { rest, healing, mp, coins, prices, health, foe_health, choices } = perks;
        let (map, zero) = (self.map(rules), Decimal::ZERO);
        let ahead = &map[self.leg().steps.len()..];
        let has = |stop: Stop| ahead.iter().flatten().any(|node| node.stop == stop);
        let is_far = ahead.len() > OFTEN;
        health > zero
            || foe_health < zero
            || rest > zero && has(Stop::Rest)
            || is_far && (healing > zero || mp > zero || choices > 0)
            || is_far && (coins > zero || prices < zero) && has(Stop::Pedlar)
    }
}
