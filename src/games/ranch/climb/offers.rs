//! Draws what is offered. The dice put all content in an order, and the first that suits is shown.

use serde::{Deserialize, Serialize};

use super::Climb;
use super::mountain::Purpose;
use crate::engine::dice::{Dice, SeededDice, shuffle, weighted};
use crate::engine::section::{Id, id_at};
use crate::engine::sorting::Sorting;
use crate::games::ranch::battle::TEAM_SIZE;
use crate::games::ranch::monster::{MOVE_SLOTS, TRAIT_SLOTS};
use crate::games::ranch::rules::{MOST_RELICS, Move, Prize, TraitRules};
use crate::games::ranch::{Kind, Monster, RanchRules, Tree};

/// A trait that completes a blend is preferred, if it is among so many of the first.
const GLANCE: usize = 6;
/// In the last generation, the weight of a blend of a monster's own trait, among the rare ones.
const RIPENING: u32 = 24;
/// A move that is learned more levels ago than this is seldom offered.
const OUTGROWN: u32 = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::EnumDiscriminants)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[strum_discriminants(name(OfferKind), derive(Serialize, strum::Display))]
#[strum_discriminants(serde(rename_all = "snake_case"), strum(serialize_all = "snake_case"))]
pub enum Offer {
    /// For the monster in this slot of the team.
    Move {
        slot: usize,
        id: Id,
    },
    /// The id is that of the improved move.
    Improvement {
        slot: usize,
        id: Id,
    },
    Trait {
        slot: usize,
        id: Id,
    },
    Recruit(Box<Monster>),
    Relic(Id),
    Item(Id),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ware {
    pub offer: Offer,
    /// Nothing for a reward.
    pub price: u32,
    pub is_sold: bool,
}

impl Offer {
    /// The id of what it gives.
    pub fn id(&self) -> &Id {
        match self {
            Self::Move { id, .. } | Self::Improvement { id, .. } | Self::Trait { id, .. } => id,
            Self::Relic(id) | Self::Item(id) => id,
            Self::Recruit(monster) => &monster.species,
        }
    }

    /// That of the one monster that it is for.
    pub fn slot(&self) -> Option<usize> {
        match *self {
            Self::Move { slot, .. } | Self::Improvement { slot, .. } | Self::Trait { slot, .. } => {
                Some(slot)
            }
            Self::Recruit(_) | Self::Relic(_) | Self::Item(_) => None,
        }
    }
}

/// The places of all that has any weight, in an order that tends to put the weightier first.
fn ordered(weights: impl Iterator<Item = u32>, dice: &mut impl Dice) -> Vec<usize> {
    const ENOUGH: usize = 64;
    let mut left: Vec<(usize, u32)> = weights.enumerate().filter(|(_, it)| *it > 0).collect();
    let draws = (0..left.len().min(ENOUGH)).map(|_| {
        let place = weighted(dice, left.iter().map(|(_, weight)| *weight));
        left.swap_remove(place).0
    });
    draws.collect()
}

fn rarity(written: &TraitRules) -> u32 {
    written.surprise * u32::from(written.wild == 0)
}

/// The trait of a monster's own that a blend is made from, if there is one.
pub(super) fn half_of<'m>(blend: &TraitRules, monster: &'m Monster) -> Option<&'m Id> {
    let halves = blend.blend_of.as_ref()?;
    monster.traits.iter().map(|held| &held.id).find(|id| halves.contains(id))
}

/// Whether a move is of the kind that a monster is being raised to.
pub(super) fn suits(kind: Kind, monster: &Monster, rules: &RanchRules) -> bool {
    match rules.growth.association(monster.ratio) {
        Tree::Physical => kind == Kind::Physical,
        Tree::Balanced => true,
        Tree::Magical => kind == Kind::Magical,
    }
}

/// A trick, or a blow of its kind.
pub(super) fn is_of_use(written: &Move, monster: &Monster, rules: &RanchRules) -> bool {
    !written.hits() || suits(written.kind, monster, rules)
}

impl Climb {
    /// Up to `most` different offers, of these kinds in turn.
    pub(super) fn draw(&self, prizes: &[Prize], most: usize, rules: &RanchRules) -> Vec<Offer> {
        let mut seeds = self.dice(Purpose::Offers, self.place());
        let mut offers: Vec<Offer> = Vec::new();
        for &prize in prizes {
            let mut dice = SeededDice::new(seeds.below(u32::MAX).into());
            if offers.len() < most {
                offers.extend(self.draw_one(prize, &offers, rules, &mut dice));
            }
        }
        offers
    }

    fn draw_one(
        &self,
        prize: Prize,
        shown: &[Offer],
        rules: &RanchRules,
        dice: &mut SeededDice,
    ) -> Option<Offer> {
        let is_new = |id: &Id| shown.iter().all(|offer| offer.id() != id);
        let mut slots: Vec<usize> = (0..TEAM_SIZE).collect();
        shuffle(dice, &mut slots);
        slots.retain(|&slot| slot < self.team_size());
        match prize {
            Prize::Move => self.draw_move(&slots, is_new, rules, dice),
            Prize::Improvement => self.draw_improvement(&slots, shown, rules, dice),
            Prize::Trait => self.draw_trait(|it| it.wild, slots, is_new, rules, dice),
            Prize::RareTrait => self.draw_trait(rarity, slots, is_new, rules, dice),
            Prize::Relic => self.draw_relic(is_new, rules, dice).map(Offer::Relic),
            Prize::Recruit if rules.climb().fits_offers && self.team_size() == TEAM_SIZE => None,
            Prize::Recruit => {
                let others = shown.iter().filter_map(|offer| match offer {
                    Offer::Recruit(monster) => Some(&**monster),
                    _ => None,
                });
                let others: Vec<&Monster> = others.chain(self.members()).collect();
                // As it will fight, since it may evolve on the way to the next floor.
                let (levels, floor) = (&self.stretch(rules).levels, self.place().floor);
                let level = levels[(floor + 1).min(levels.len() - 1)];
                let recruit = self.stray(level, &others, rules, dice);
                is_new(&recruit.species).then(|| Offer::Recruit(Box::new(recruit)))
            }
        }
    }

    fn draw_move(
        &self,
        slots: &[usize],
        is_new: impl Fn(&Id) -> bool,
        rules: &RanchRules,
        dice: &mut SeededDice,
    ) -> Option<Offer> {
        let level = self.level_at(self.place(), rules);
        let levels = rules.growth.first_level(2)..=level + rules.climb().early_moves;
        let weight = |written: &Move| match &written.learn {
            None => 4,
            Some(learn) if !levels.contains(&learn.level) => 0,
            Some(learn) if learn.level + OUTGROWN < level => 1,
            Some(_) => 3 + 3 * u32::from(written.is_prized()),
        };
        let weights = rules.written_moves().map(|(_, written)| weight(written));
        ordered(weights, dice).into_iter().find_map(|place| {
            let (id, written) = (id_at(&rules.moves, place), &rules.moves[place]);
            let can_use = |monster: &Monster| {
                !monster.knows(id, rules)
                    && written.mp <= monster.mp.full() / 2
                    && is_of_use(written, monster, rules)
                    && self.move_helps(written, monster, rules)
            };
            let slot = *slots.iter().find(|&&slot| is_new(id) && can_use(self.member(slot)))?;
            Some(Offer::Move { slot, id: id.clone() })
        })
    }

    /// No two that are shown are of the same move, or do the same to it.
    fn draw_improvement(
        &self,
        slots: &[usize],
        shown: &[Offer],
        rules: &RanchRules,
        dice: &mut SeededDice,
    ) -> Option<Offer> {
        let shown = shown.iter().filter(|offer| matches!(offer, Offer::Improvement { .. }));
        let shown = Vec::from_iter(shown.flat_map(|it| &rules.moves[it.id()].made_of).flatten());
        let mut ready: Vec<(usize, &Id)> = Vec::new();
        for (slot, monster) in slots.iter().map(|&slot| (slot, self.member(slot))) {
            let mut used = Self::moves_worth_improving(monster, rules);
            shuffle(dice, &mut used);
            ready.extend(used.into_iter().filter(|id| !shown.contains(id)).map(|id| (slot, id)));
        }
        let weights = rules.improvements.values();
        let order = ordered(weights.map(|it| self.weight(it.weight, it.last_weight, rules)), dice);
        let hows = order.into_iter().map(|place| id_at(&rules.improvements, place));
        hows.filter(|how| !shown.contains(how)).find_map(|how| {
            ready.iter().find_map(|&(slot, id)| {
                let id = rules.improved(id, how)?.clone();
                let is_affordable = rules.moves[&id].mp <= self.member(slot).mp.full();
                is_affordable.then_some(Offer::Improvement { slot, id })
            })
        })
    }

    fn weight(&self, usual: u32, last: Option<u32>, rules: &RanchRules) -> u32 {
        last.filter(|_| !self.will_breed(rules)).unwrap_or(usual)
    }

    fn draw_trait(
        &self,
        weight: fn(&TraitRules) -> u32,
        mut slots: Vec<usize>,
        is_new: impl Fn(&Id) -> bool,
        rules: &RanchRules,
        dice: &mut SeededDice,
    ) -> Option<Offer> {
        slots.order_by(|&slot| self.member(slot).traits.len() == TRAIT_SLOTS);
        let (slot, bearer) = slots.first().map(|&slot| (slot, self.member(slot)))?;
        let is_spare_half = |id: &Id| {
            let mut blends = bearer.traits.iter().flat_map(|it| &rules.traits[&it.id].blend_of);
            blends.any(|halves| halves.contains(id))
        };
        let mut drawn = |weight: &dyn Fn(&TraitRules) -> u32| -> Vec<&Id> {
            let order = ordered(rules.traits.values().map(weight), dice);
            let ids = order.into_iter().map(|place| id_at(&rules.traits, place));
            let ids = ids.filter(|id| is_new(id) && !self.has_trait(id) && !is_spare_half(id));
            ids.filter(|id| self.trait_helps(id, bearer, rules)).collect()
        };
        let usual = drawn(&weight);
        let blending = usual.iter().take(GLANCE).find(|id| self.blend_with(id, rules).is_some());
        // One that takes another's place has to be worth it.
        let is_full = bearer.traits.len() == TRAIT_SLOTS;
        let ripens = |it: &TraitRules| !self.will_breed(rules) && half_of(it, bearer).is_some();
        let choice =
            drawn(&|it| if ripens(it) { RIPENING } else { rarity(it) * u32::from(is_full) });
        let id: &Id = blending.or(choice.first()).or(usual.first())?;
        Some(Offer::Trait { slot, id: id.clone() })
    }

    pub(super) fn draw_relic(
        &self,
        is_new: impl Fn(&Id) -> bool,
        rules: &RanchRules,
        dice: &mut SeededDice,
    ) -> Option<Id> {
        let weights = rules.relics.values().map(|it| self.weight(it.weight, it.last_weight, rules));
        let ids = ordered(weights, dice).into_iter().map(|place| id_at(&rules.relics, place));
        let mut ids = ids.filter(|id| is_new(id) && !self.relics.contains(id));
        ids.find(|id| self.relic_helps(&rules.relics[*id], rules)).cloned()
    }

    fn has_trait(&self, id: &Id) -> bool {
        self.members().flat_map(|monster| &monster.traits).any(|held| held.id == *id)
    }

    /// The blend that this trait would put within reach of the children, and its other half.
    pub(crate) fn blend_with<'r>(&self, id: &Id, rules: &'r RanchRules) -> Option<[&'r Id; 2]> {
        rules.traits.iter().filter(|_| self.will_breed(rules)).find_map(|(blend, written)| {
            let halves = written.blend_of.as_ref().filter(|halves| halves.contains(id))?;
            let other = halves.iter().find(|half| *half != id && self.has_trait(half))?;
            (!self.has_trait(blend)).then_some([blend, other])
        })
    }

    /// For each, the slot or the place of what makes way for it, if anything has to.
    pub(crate) fn ways_to_take(&self, offer: &Offer, rules: &RanchRules) -> Vec<Option<usize>> {
        let (held, room) = match *offer {
            Offer::Move { slot, .. } => (self.member(slot).moves.len(), MOVE_SLOTS),
            Offer::Trait { slot, .. } => (self.member(slot).traits.len(), TRAIT_SLOTS),
            Offer::Recruit(_) => (self.team_size(), TEAM_SIZE),
            Offer::Relic(_) => (self.relics.len(), MOST_RELICS),
            Offer::Improvement { .. } | Offer::Item(_) => (0, 1),
        };
        let half = || {
            let Offer::Trait { slot, id } = offer else { return None };
            let half = half_of(&rules.traits[id], self.member(*slot))?;
            self.member(*slot).traits.iter().position(|held| held.id == *half)
        };
        match half().filter(|_| rules.climb().asks_only_choices) {
            _ if held < room => vec![None],
            Some(half) => vec![Some(half)],
            None => (0..held).map(Some).collect(),
        }
    }
}
