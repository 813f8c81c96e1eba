//! What a monster is made of, and how it grows and learns.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::vitals::{Pool, Vitals};
use super::{MonsterId, TRAIT_SLOTS, Trait};
use crate::engine::dialogue::ensure;
use crate::engine::section::Id;
use crate::engine::text::is_name;
use crate::games::ranch::element::Element;
use crate::games::ranch::ratio::{Kind, Ratio};
use crate::games::ranch::rules::Move;
use crate::games::ranch::rules::{RanchRules, Species};

/// The most learned moves that a monster takes into a fight.
pub const MOVE_SLOTS: usize = 4;

/// More basic attacks than one monster makes before it evolves, on a climb.
const ATTACKS_TO_COME: u32 = 20;

/// Something that experience brought about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Milestone {
    Evolved { from: Id, into: Id },
    Learned(Id),
}

/// A monster. Use it with the rules that it was raised under.
///
/// ```
/// use grimling::Rules;
/// use grimling::ranch::{Element, Kind, Monster, Ratio, Tree};
///
/// let rules = Rules::built_in();
/// let mut pup = Monster::raised(rules.ranch(), Element::Dark, None, 1, Ratio::default())?;
/// pup.record_attack(Kind::Magical);
/// pup.gain_experience(rules.ranch(), 1_000_000);
/// assert_eq!((pup.species(), pup.tree(rules.ranch())), ("hushoot", Tree::Magical));
/// assert_eq!(pup.level(), 10, "the cap of generation 1");
/// # Ok::<(), grimling::ranch::RanchError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Monster {
    pub(crate) name: String,
    pub(crate) generation: u32,
    /// The mother and the father.
    pub(crate) parents: Option<[MonsterId; 2]>,
    pub(crate) species: Id,
    pub(crate) secondary: Option<Element>,
    pub(crate) ratio: Ratio,
    pub(crate) vitals: Vitals,
    pub(crate) mp: Pool,
    /// Ready for a fight.
    pub(crate) moves: Vec<Id>,
    /// Known, but put aside. Nothing is ever forgotten.
    pub(crate) spare: Vec<Id>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) traits: Vec<Trait>,
}

impl Monster {
    pub(crate) fn newborn(rules: &RanchRules, young: &Id, secondary: Option<Element>) -> Self {
        let mut newborn = Self {
            name: rules.species_named(young).name.clone(),
            generation: 1,
            parents: None,
            species: young.clone(),
            secondary,
            ratio: Ratio::default(),
            vitals: Vitals::new(&rules.growth),
            mp: Pool::new(rules.growth.mp),
            moves: Vec::new(),
            spare: Vec::new(),
            traits: Vec::new(),
        };
        newborn.learn_what_is_due(rules, &mut Vec::new());
        newborn
    }

    pub(crate) fn species_in<'r>(&self, rules: &'r RanchRules) -> &'r Species {
        rules.species_named(&self.species)
    }

    /// Its primary element, and then any secondary that is not the same.
    pub(crate) fn elements(&self, rules: &RanchRules) -> impl Iterator<Item = Element> + use<> {
        let primary = self.species_in(rules).element;
        [primary].into_iter().chain(self.secondary.filter(|&it| it != primary))
    }

    /// Its level, which is never above its generation's cap.
    pub fn level(&self) -> u32 {
        self.vitals.level
    }

    pub(crate) fn level_cap(&self, rules: &RanchRules) -> u32 {
        rules.growth.level_cap(self.generation)
    }

    pub(crate) fn is_standing(&self) -> bool {
        self.vitals.health.left() > 0
    }

    pub(crate) fn refresh(&mut self) {
        self.vitals.health.set(u32::MAX);
        self.mp.set(u32::MAX);
    }

    /// Adds experience, and takes each level that it brings in turn.
    pub(crate) fn earn(&mut self, amount: u32, rules: &RanchRules) -> Vec<Milestone> {
        self.earn_towards(None, amount, rules)
    }

    /// Brings it up to a level, if it is below it. A level's gain in health wakes nobody.
    pub(crate) fn reach(&mut self, level: u32, rules: &RanchRules) -> Vec<Milestone> {
        let was_standing = self.is_standing();
        let owed = rules.growth.experience_for(level).saturating_sub(self.vitals.experience);
        let milestones = self.earn(owed, rules);
        if !was_standing {
            self.vitals.health.set(0);
        }
        milestones
    }

    /// With a goal, it takes the branches that lead to that type, and stops there.
    pub(super) fn earn_towards(
        &mut self,
        goal: Option<&Id>,
        amount: u32,
        rules: &RanchRules,
    ) -> Vec<Milestone> {
        let mut milestones: Vec<Milestone> = Vec::new();
        let due = self.vitals.earn(amount, self.level_cap(rules), &rules.growth);
        let mut is_up_to_date = false;
        for level in self.level() + 1..=due {
            self.vitals.level = level;
            while self.species_in(rules).stage < rules.growth.stage_at(level)
                && let Some(into) = self.next_type(goal, rules)
            {
                let from = std::mem::replace(&mut self.species, into.clone());
                milestones.push(Milestone::Evolved { from, into: into.clone() });
                is_up_to_date = false;
            }
            let Species { stage, tree, .. } = *self.species_in(rules);
            let gain = rules.growth.gain(level, stage, tree, self.ratio);
            self.vitals.health.grow(gain.health);
            self.mp.grow(gain.mp);
            let is_new = |it: &Move| it.learn.as_ref().is_some_and(|learn| learn.level == level);
            if !is_up_to_date
                || rules
                    .written_moves()
                    .any(|(_, it)| is_new(it) && it.is_learned_by(self.species_in(rules), level))
            {
                self.learn_what_is_due(rules, &mut milestones);
            }
            is_up_to_date = true;
        }
        milestones
    }

    fn next_type<'r>(&self, goal: Option<&'r Id>, rules: &'r RanchRules) -> Option<&'r Id> {
        let (species, association) = (self.species_in(rules), rules.growth.association(self.ratio));
        let Some(aim) = goal.map(|id| rules.species_named(id)) else {
            return species.next(association);
        };
        match aim.stage.saturating_sub(species.stage) {
            0 => None,
            1 => goal,
            _ => species
                .next_among(association, |id| aim.lineage.contains(id))
                .or(species.next(association)),
        }
    }

    pub(super) fn learn_what_is_due(
        &mut self,
        rules: &RanchRules,
        milestones: &mut Vec<Milestone>,
    ) {
        let (species, level) = (self.species_in(rules), self.level());
        let due = rules.written_moves().filter(|(_, it)| it.is_learned_by(species, level));
        let known = self.moves.iter().chain(&self.spare);
        let improved = Vec::from_iter(known.filter_map(|id| rules.moves.get(id)?.made_of.as_ref()));
        let due = due.map(|(id, _)| id).filter(|id| improved.iter().all(|[it, _]| it != *id));
        milestones.extend(self.learn(due).into_iter().map(Milestone::Learned));
    }

    /// Whether it has a move, ready or spare, in any form.
    pub(crate) fn knows(&self, id: &Id, rules: &RanchRules) -> bool {
        let mut known = self.moves.iter().chain(&self.spare);
        known.any(|it| rules.unimproved(it) == rules.unimproved(id))
    }

    /// Has an improved move take the place of the one that it improves, ready or spare.
    pub(crate) fn improve(&mut self, id: &Id, rules: &RanchRules) {
        let mut known = self.moves.iter_mut().chain(&mut self.spare);
        known.find(|it| *it == rules.unimproved(id)).into_iter().for_each(|it| it.clone_from(id));
    }

    /// Whether no choice of basic attack that it could still make would change what it becomes.
    pub(crate) fn is_set_in_its_ways(&self, rules: &RanchRules) -> bool {
        let (species, growth) = (self.species_in(rules), &rules.growth);
        let becomes = |ratio: Ratio| species.next(growth.association(ratio));
        let after = Kind::BOTH.map(|kind| self.ratio.plus(Ratio::only(kind, ATTACKS_TO_COME)));
        growth.stage_at(self.level_cap(rules)) <= species.stage
            || becomes(after[0]) == becomes(after[1])
    }

    /// Gives the moves that were new to it. With no slot free, a move is put aside.
    fn learn<'a>(&mut self, ids: impl IntoIterator<Item = &'a Id>) -> Vec<Id> {
        let mut known: FxHashSet<&str> =
            self.moves.iter().chain(&self.spare).map(Id::as_str).collect();
        let new: Vec<Id> =
            ids.into_iter().filter(|&id| known.insert(id.as_str())).cloned().collect();
        let (ready, aside) =
            new.split_at(MOVE_SLOTS.saturating_sub(self.moves.len()).min(new.len()));
        self.moves.extend_from_slice(ready);
        self.spare.extend_from_slice(aside);
        new
    }

    /// Readies a spare move in place of the one in `slot`.
    pub(crate) fn ready(&mut self, id: &Id, slot: usize) {
        if let Some(place) = self.spare.iter().position(|spare| spare == id) {
            self.spare.remove(place);
        }
        if slot < self.moves.len() {
            self.spare.push(self.moves.remove(slot));
        }
        self.moves.push(id.clone());
    }

    /// The slot of the oldest move that is neither a signature move nor a rare one.
    pub(crate) fn least_prized_slot(&self, rules: &RanchRules) -> usize {
        let is_common = |id: &Id| rules.moves.get(id).is_some_and(|known| !known.is_prized());
        self.moves.iter().position(is_common).unwrap_or(0)
    }

    pub(crate) fn ready_over_oldest(&mut self, id: &Id, rules: &RanchRules) {
        self.learn([id]);
        if !self.moves.contains(id) {
            self.ready(id, self.least_prized_slot(rules));
        }
    }

    pub(crate) fn check(&self, rules: &RanchRules) -> Result<(), String> {
        ensure(is_name(&self.name), "a monster's name is unfit")?;
        let generations = 1..=rules.growth.highest_generation;
        ensure(generations.contains(&self.generation), "a generation is out of range")?;
        ensure(rules.species.contains_key(&self.species), "a monster is of no known type")?;
        self.vitals.check(self.level_cap(rules), &rules.growth)?;
        ensure(self.mp.is_sound(), "MP is out of range")?;
        let traits = &self.traits;
        ensure(traits.iter().all(|it| rules.traits.contains_key(&it.id)), "a trait is unknown")?;
        let are_apart = traits.windows(2).all(|pair| pair[0].id != pair[1].id);
        ensure(traits.len() <= TRAIT_SLOTS && are_apart, "a monster has too many traits")?;
        let mut known: Vec<&Id> = self.moves.iter().chain(&self.spare).collect();
        ensure(known.iter().all(|id| rules.moves.contains_key(*id)), "a move is unknown")?;
        known.sort_unstable();
        ensure(known.windows(2).all(|pair| pair[0] != pair[1]), "a move is known twice")?;
        let due = known.len().min(MOVE_SLOTS);
        ensure(self.moves.len() == due, "the wrong number of moves is ready")
    }

    pub(crate) fn refit(&mut self, rules: &RanchRules) {
        self.generation = self.generation.clamp(1, rules.growth.highest_generation);
        self.vitals.refit(self.level_cap(rules), &rules.growth);
        if !rules.species.contains_key(&self.species) {
            // Its element went with its type, so its moves are the best clue left.
            let known = self.moves.iter().chain(&self.spare).filter_map(|id| rules.moves.get(id));
            let element = self.moves.iter().find_map(|id| rules.moves.get(id)?.element);
            let owners = known.filter_map(|known| known.learn.as_ref()?.owner());
            let fits = |id: &&Id| element.is_none_or(|it| it == rules.species[*id].element);
            let line = owners.map(|id| rules.line_of(id)).find(fits);
            let line = line.unwrap_or(rules.young(element.unwrap_or(Element::Earth)));
            self.species = Self::raised_from(rules, line, None, self.level(), self.ratio).species;
        }
        self.traits.retain(|held| rules.traits.contains_key(&held.id));
        let known: Vec<Id> = self.moves.drain(..).chain(self.spare.drain(..)).collect();
        self.learn(known.iter().filter(|id| rules.moves.contains_key(*id)));
    }
}
