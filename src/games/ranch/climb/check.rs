//! Whether a loaded run can be played on, and how one is carried over to other rules.

use super::fight::MOST_COSTLY_FIGHTS;
use super::flags::check_bloodline;
use super::mountain::Node;
use super::route::MOST_STEPS;
use super::{Aside, Brood, Climb, ClimbPhase, CostlyFight, Offer, Stop, Visit};
use crate::engine::dialogue::ensure;
use crate::games::ranch::battle::{BattleMenu, Keeper, TEAM_SIZE};
use crate::games::ranch::battle::{check_bag, refit_bag};
use crate::games::ranch::rules::Bout;
use crate::games::ranch::{Monster, MonsterId, RanchRules};

/// Far more monsters than a run can take in, and wares than a phase can lay out.
const MOST_MONSTERS: u32 = 10_000;
const MOST_WARES: usize = 16;

/// A warden is only on the top floor, and nothing else is.
fn could_be_on(step: &Visit, row: &[Node]) -> bool {
    (row[0].stop == Stop::Warden) == (step.stop == Stop::Warden)
}

impl Climb {
    pub(super) fn check_holdings(&self, rules: &RanchRules) -> Result<(), String> {
        let climb = rules.climb.as_ref().ok_or("these rules have no climb")?;
        ensure(self.tier <= climb.tiers.len(), "there is no such tier")?;
        let stretches = self.stretches(rules);
        ensure((1..=stretches.len()).contains(&self.legs.len()), "there is no such stretch")?;
        self.herd.check(rules)?;
        ensure(self.herd.last_id() < MOST_MONSTERS, "the run has had too many monsters")?;
        for (stretch, leg) in self.legs.iter().enumerate() {
            ensure(self.is_team(&leg.team), "a team is impossible")?;
            let map = self.map_of(stretch, rules);
            let fits =
                |(step, row): (&Visit, &Vec<Node>)| could_be_on(step, row) && step.lane < row.len();
            let is_on_it = leg.steps.len() <= map.len() && leg.steps.iter().zip(&map).all(fits);
            ensure(is_on_it, "the way taken is not on the map")?;
        }
        check_bag(&self.bag, rules)?;
        ensure(rules.are_relics(&self.relics), "a relic is unknown, held twice, or one too many")?;
        let is_sound = self.wares.iter().all(|ware| self.is_sound(&ware.offer, rules));
        ensure(is_sound && self.wares.len() <= MOST_WARES, "something impossible is on offer")?;
        let is_placed =
            |fight: &CostlyFight| fight.place.stretch < self.legs.len() && fight.place.floor < 100;
        ensure(
            self.costly_fights.len() <= MOST_COSTLY_FIGHTS
                && self.costly_fights.iter().all(is_placed),
            "a past fight is impossible",
        )?;
        ensure(self.route.iter().all(|it| it.len() <= MOST_STEPS), "the route is too long")?;
        check_bloodline(&self.bloodline, rules)
    }

    fn is_team(&self, ids: &[MonsterId]) -> bool {
        let is_new = |(place, id): (usize, &MonsterId)| {
            self.herd.get(*id).is_some() && !ids[..place].contains(id)
        };
        ids.len() <= TEAM_SIZE && ids.iter().enumerate().all(is_new)
    }

    fn is_sound(&self, offer: &Offer, rules: &RanchRules) -> bool {
        match offer {
            Offer::Move { slot, id } => *slot < self.team_size() && rules.moves.contains_key(id),
            Offer::Improvement { slot, id } => {
                *slot < self.team_size()
                    && rules.moves.get(id).is_some_and(|it| it.made_of.is_some())
            }
            Offer::Trait { slot, id } => *slot < self.team_size() && rules.traits.contains_key(id),
            Offer::Recruit(monster) => monster.check(rules).is_ok() && monster.is_standing(),
            Offer::Relic(id) => rules.relics.contains_key(id),
            Offer::Item(id) => rules.items.contains_key(id),
        }
    }

    /// For a run whose holdings have passed.
    pub(super) fn check_scene(&self, rules: &RanchRules) -> Result<(), String> {
        let (climb, reached, floors) =
            (rules.climb(), self.leg().steps.len(), self.stretch(rules).floors());
        let is_at_foot = matches!(self.phase, ClimbPhase::Tier | ClimbPhase::Founder);
        ensure(is_at_foot == (self.team_size() == 0), "the team is impossible")?;
        let is_over = self.outcome().is_some();
        ensure(
            is_at_foot || is_over || self.members().any(Monster::is_standing),
            "the team has fallen",
        )?;
        let (is_on_the_way, has_more) = (reached < floors, self.will_breed(rules));
        let is_possible = match (&self.phase, &self.battle) {
            (ClimbPhase::Battle(BattleMenu::Target(id)), _) if self.stock(id) == 0 => false,
            (ClimbPhase::Battle(_), Some(battle)) => {
                battle.check(self, rules)?;
                reached > 0 && (is_on_the_way || self.bout(battle) == Bout::Warden)
            }
            (_, Some(_)) | (ClimbPhase::Battle(BattleMenu::Fight | BattleMenu::Switch), None) => {
                false
            }
            (ClimbPhase::Tier | ClimbPhase::Founder, _) => self.legs.len() == 1 && reached == 0,
            (ClimbPhase::Path | ClimbPhase::Battle(_), _) => is_on_the_way,
            (ClimbPhase::Reward, _) => is_on_the_way || has_more,
            (ClimbPhase::Rest | ClimbPhase::Pedlar, _) => is_on_the_way,
            (ClimbPhase::Event(id), _) => {
                is_on_the_way && reached > 0 && climb.events.contains_key(id)
            }
            (ClimbPhase::Breeding(brood), _) => has_more && self.is_brood(brood, rules),
            (ClimbPhase::End { .. }, _) => true,
        };
        ensure(is_possible, "the run is at an impossible place")?;
        let is_open = match (&self.aside, &self.phase) {
            (None, _) | (Some(Aside::Sell), ClimbPhase::Pedlar) => true,
            (Some(Aside::Lead | Aside::Moves), ClimbPhase::Path) => true,
            (Some(Aside::Swap(slot, id)), ClimbPhase::Path) => {
                *slot < self.team_size() && self.member(*slot).spare.contains(id)
            }
            (Some(Aside::Room(place)), ClimbPhase::Reward | ClimbPhase::Pedlar) => {
                self.wares.get(*place).is_some_and(|ware| {
                    self.obstacle(ware, rules).is_none()
                        && self.ways_to_take(&ware.offer, rules).len() > 1
                })
            }
            _ => false,
        };
        ensure(is_open, "a menu is open that cannot be")
    }

    fn is_brood(&self, brood: &Brood, rules: &RanchRules) -> bool {
        self.is_team(&brood.children)
            && brood.children.len() < self.litter_size()
            && brood.children.iter().all(|&id| self.herd.monster(id).is_standing())
            && brood.egg.is_none_or(|egg| {
                self.pairings(brood, rules).contains(&(egg.parents, true))
                    && egg.traits.unwrap_or(0) < self.heritages(egg.parents, rules).len()
            })
    }

    pub(super) fn carry_over(&mut self, rules: &RanchRules) {
        let Some(climb) = &rules.climb else { return };
        self.herd.refit(rules);
        self.bloodline.iter_mut().for_each(|monster| monster.refit(rules));
        self.relics.retain(|id| rules.relics.contains_key(id));
        refit_bag(&mut self.bag, rules);
        self.tier = self.tier.min(climb.tiers.len());
        // Histories and routes name things by place.
        self.route = None;
        self.costly_fights.clear();
        if self.legs.is_empty() {
            return;
        } else if self.herd.last_id() == 0 {
            self.pack(rules);
        }
        let has_moved = self.fit_to_map(rules);
        let wares = std::mem::take(&mut self.wares);
        self.wares =
            wares.iter().filter(|ware| self.is_sound(&ware.offer, rules)).cloned().collect();
        self.aside.take_if(|_| self.wares != wares);
        if let Some(battle) = &mut self.battle {
            battle.history = None;
            battle.foes.iter_mut().for_each(|foe| foe.refit(rules));
        }
        if self.check_holdings(rules).is_err() || self.check_scene(rules).is_ok() && !has_moved {
            return;
        }
        self.aside = None;
        if let ClimbPhase::Breeding(brood) = &mut self.phase {
            brood.egg = None;
        }
        if self.outcome().is_none() && (has_moved || self.check_scene(rules).is_err()) {
            // What cannot be gone on with is begun again, from the floor below.
            let floors = self.stretch(rules).floors();
            let steps = &mut self.leg_mut().steps;
            steps.truncate(steps.len().saturating_sub((!has_moved).into()).min(floors - 1));
            (self.phase, self.battle, self.wares) = (ClimbPhase::Path, None, Vec::new());
        }
    }

    /// Brings the way taken onto a map of another size, and says whether the team had to move.
    fn fit_to_map(&mut self, rules: &RanchRules) -> bool {
        let before = (self.legs.len(), self.leg().steps.len());
        let above = self.legs.split_off(self.stretches(rules).len().min(self.legs.len()));
        if let Some(last) = above.into_iter().next_back() {
            self.leg_mut().team = last.team;
        }
        for stretch in 0..self.legs.len() {
            let (map, steps) = (self.map_of(stretch, rules), &mut self.legs[stretch].steps);
            steps.truncate(
                steps.iter().zip(&map).take_while(|(it, row)| could_be_on(it, row)).count(),
            );
            steps.iter_mut().zip(&map).for_each(|(it, row)| it.lane = it.lane.min(row.len() - 1));
        }
        before != (self.legs.len(), self.leg().steps.len())
    }
}
