//! How a monster comes by its traits: in the wild, from its parents, or as a surprise.

use super::individual::Monster;
use super::traits::{Origin, TRAIT_SLOTS, Trait};
use crate::engine::chance::Chance;
use crate::engine::dice::{Dice, weighted};
use crate::engine::section::{Id, id_at};
use crate::engine::sorting::Sorting;
use crate::games::ranch::rules::{RanchRules, TraitRules};

/// With this chance, a trait that is not `held`. Nothing is rolled unless one could come of it.
fn draw<'r>(
    chance: Chance,
    weight: fn(&TraitRules) -> u32,
    held: &[Id],
    rules: &'r RanchRules,
    dice: &mut impl Dice,
) -> Option<&'r Id> {
    let weights = rules.traits.iter().map(|(id, one)| weight(one) * u32::from(!held.contains(id)));
    let is_possible = chance != Chance::NEVER && weights.clone().any(|weight| weight > 0);
    (is_possible && dice.chance(chance)).then(|| id_at(&rules.traits, weighted(dice, weights)))
}

/// A wild monster's traits, given the chance of a first, and then that of a second.
pub fn wild_traits(chances: &[Chance], rules: &RanchRules, dice: &mut impl Dice) -> Vec<Id> {
    let mut traits: Vec<Id> = Vec::new();
    for &chance in chances.iter().take(TRAIT_SLOTS) {
        let Some(id) = draw(chance, |one| one.wild, &traits, rules, dice) else { break };
        traits.push(id.clone());
    }
    traits
}

/// Each set of traits that a child of this mother and this father can be given. The fullest come
/// first, so the first is the default, and the last is empty.
pub fn heritages(parents: [&Monster; 2], rules: &RanchRules) -> Vec<Vec<Trait>> {
    let mut pool: Vec<Trait> = Vec::new();
    for (parent, origin) in parents.into_iter().zip([Origin::Mother, Origin::Father]) {
        for Trait { id, .. } in &parent.traits {
            if pool.iter().all(|held| held.id != *id) {
                pool.push(Trait { id: id.clone(), origin });
            }
        }
    }
    let is_held = |id: &Id| pool.iter().any(|held| held.id == *id);
    let mut sets: Vec<Vec<Trait>> = Vec::new();
    for (id, written) in rules.traits.iter().filter(|(id, _)| !is_held(id)) {
        if let Some(halves) = written.blend_of.as_ref().filter(|both| both.iter().all(is_held)) {
            let blend = Trait { id: id.clone(), origin: Origin::Blend };
            let others = pool.iter().filter(|other| !halves.contains(&other.id));
            sets.extend(others.map(|other| vec![blend.clone(), other.clone()]));
            sets.push(vec![blend]);
        }
    }
    let later =
        |at: usize| pool[at + 1..].iter().map(|b| vec![pool[at].clone(), b.clone()]).collect();
    let mut pairs: Vec<Vec<Trait>> = (0..pool.len()).flat_map::<Vec<_>, _>(later).collect();
    pairs.order_by(|pair| pair[0].origin == pair[1].origin);
    sets.extend(pairs);
    sets.extend(pool.iter().map(|one| vec![one.clone()]));
    sets.push(Vec::new());
    sets
}

/// The id of the option that gives these traits.
pub fn heritage_id(set: &[Trait]) -> String {
    let ids: Vec<&str> = set.iter().map(|held| held.id.as_str()).collect();
    if set.is_empty() { "none".into() } else { ids.join("+") }
}

impl Monster {
    pub(crate) fn trait_ids(&self) -> Vec<Id> {
        self.traits.iter().map(|held| held.id.clone()).collect()
    }

    /// Gives a hatchling with a free slot its chance of a surprise, which is none of `taken`.
    pub(crate) fn roll_surprise<'r>(
        &mut self,
        chance: Chance,
        taken: &[Id],
        rules: &'r RanchRules,
        dice: &mut impl Dice,
    ) -> Option<&'r Id> {
        let held = [&self.trait_ids(), taken].concat();
        let chance = if self.traits.len() < TRAIT_SLOTS { chance } else { Chance::NEVER };
        let id = draw(chance, |one| one.surprise, &held, rules, dice)?;
        self.traits.push(Trait { id: id.clone(), origin: Origin::Surprise });
        Some(id)
    }
}
