//! A keeper's monsters, their breeding and their ancestry.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::heredity::heritages;
use super::traits::Trait;
use super::{Monster, MonsterId, RanchError};
use crate::engine::dialogue::ensure;
use crate::engine::holdings::Holdings;
use crate::engine::section::Id;
use crate::games::ranch::rules::RanchRules;

/// Monsters, and the released ones that they descend from. Each is held once, however many
/// descend from it.
///
/// ```
/// use grimling::Rules;
/// use grimling::ranch::{Element, Herd, Monster, Ratio};
///
/// let rules = Rules::built_in();
/// let adolescent = |element| Monster::raised(rules.ranch(), element, None, 5, Ratio::default());
/// let mut herd = Herd::default();
/// let mother = herd.adopt(adolescent(Element::Fire)?)?;
/// let father = herd.adopt(adolescent(Element::Water)?)?;
/// let child = herd.breed(rules.ranch(), mother, father, Some("gulp"))?;
/// herd.release(mother)?;
///
/// let child = herd.get(child).unwrap();
/// assert_eq!((child.generation(), child.secondary()), (2, Some(Element::Water)));
/// assert_eq!(herd.ancestor(child.mother().unwrap()).unwrap().name(), "Kettlehob");
/// # Ok::<(), grimling::ranch::RanchError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Herd {
    kept: BTreeMap<MonsterId, Monster>,
    released: BTreeMap<MonsterId, Monster>,
    last_id: u32,
}

impl Herd {
    /// Takes in a monster from outside. Its parents are of no concern to this herd.
    pub fn adopt(&mut self, monster: Monster) -> Result<MonsterId, RanchError> {
        self.add(Monster { parents: None, ..monster })
    }

    /// Adds the child of two of the herd, both of which stay. It inherits one move that a parent
    /// has ready; `None` is for parents that have none. It inherits their traits too, or a blend of
    /// them.
    pub fn breed(
        &mut self,
        rules: &RanchRules,
        mother: MonsterId,
        father: MonsterId,
        inherited: Option<&str>,
    ) -> Result<MonsterId, RanchError> {
        let mut child = self.child_of([mother, father], rules)?;
        let heirlooms = self.heirlooms([mother, father]);
        match heirlooms.iter().find(|id| Some(id.as_str()) == inherited) {
            Some(id) => child.ready_over_oldest(id, rules),
            None if heirlooms.is_empty() && inherited.is_none() => {}
            None => return Err(RanchError::MoveIsNotTheParents),
        }
        self.add(child)
    }

    /// Lets a monster go. The family tree keeps it for as long as it has a descendant here.
    pub fn release(&mut self, id: MonsterId) -> Result<(), RanchError> {
        let monster = self.kept.remove(&id).ok_or(RanchError::NoSuchMonster)?;
        self.released.insert(id, monster);
        let parents = |monster: &Monster| monster.parents.into_iter().flatten();
        let mut needed: FxHashSet<MonsterId> = self.kept.values().flat_map(parents).collect();
        // Youngest first, so that each is judged after all its children.
        for (id, ancestor) in self.released.iter().rev() {
            if needed.contains(id) {
                needed.extend(parents(ancestor));
            }
        }
        self.released.retain(|id, _| needed.contains(id));
        Ok(())
    }

    /// A monster that has not been released.
    pub fn get(&self, id: MonsterId) -> Option<&Monster> {
        self.kept.get(&id)
    }

    /// A monster of the family tree, whether or not it has been released.
    pub fn ancestor(&self, id: MonsterId) -> Option<&Monster> {
        self.get(id).or_else(|| self.released.get(&id))
    }

    /// Counts attacks, adds experience or renames, on a monster that has not been released. Its
    /// place in the family tree stays as it was.
    pub fn train(
        &mut self,
        id: MonsterId,
        train: impl FnOnce(&mut Monster),
    ) -> Result<(), RanchError> {
        let monster = self.kept.get_mut(&id).ok_or(RanchError::NoSuchMonster)?;
        let parents = monster.parents;
        train(monster);
        monster.parents = parents;
        Ok(())
    }

    /// The monsters that have not been released, oldest first.
    pub fn iter(&self) -> impl Iterator<Item = (MonsterId, &Monster)> {
        self.kept.iter().map(|(id, monster)| (*id, monster))
    }

    pub(crate) fn has_name(&self, name: &str) -> bool {
        self.kept.values().any(|monster| monster.name == name)
    }

    pub(crate) fn len(&self) -> usize {
        self.kept.len()
    }

    /// The id is of this family tree.
    pub(crate) fn monster(&self, id: MonsterId) -> &Monster {
        self.ancestor(id).expect("ids are checked when a game is loaded")
    }

    /// The id is of a monster that has not been released.
    pub(crate) fn monster_mut(&mut self, id: MonsterId) -> &mut Monster {
        self.kept.get_mut(&id).expect("ids are checked when a game is loaded")
    }

    pub(crate) fn last_id(&self) -> u32 {
        self.last_id
    }

    pub(crate) fn has_ids_left(&self) -> bool {
        self.last_id < u32::MAX
    }

    fn add(&mut self, monster: Monster) -> Result<MonsterId, RanchError> {
        self.last_id = self.last_id.checked_add(1).ok_or(RanchError::HerdIsFull)?;
        self.kept.insert(MonsterId(self.last_id), monster);
        Ok(MonsterId(self.last_id))
    }

    /// The child that a mother and a father would have, before it inherits a move.
    pub(crate) fn child_of(
        &self,
        parents: [MonsterId; 2],
        rules: &RanchRules,
    ) -> Result<Monster, RanchError> {
        let [Some(mother), Some(father)] = parents.map(|id| self.get(id)) else {
            return Err(RanchError::NoSuchMonster);
        };
        if parents[0] == parents[1] {
            return Err(RanchError::ParentsAreTheSame);
        }
        if mother.level().min(father.level()) < rules.growth.breeding_level {
            return Err(RanchError::ParentIsTooYoung(rules.growth.breeding_level));
        }
        let above = mother.generation().max(father.generation()) + 1;
        Ok(Monster {
            generation: above.min(rules.growth.highest_generation),
            parents: Some(parents),
            traits: self.heritages(parents, rules).swap_remove(0),
            ..Monster::newborn(rules, rules.line_of(mother.species()), Some(father.element(rules)))
        })
    }

    /// The sets of traits that these parents can pass on. The first is the default.
    pub(crate) fn heritages(&self, parents: [MonsterId; 2], rules: &RanchRules) -> Vec<Vec<Trait>> {
        heritages(parents.map(|id| self.monster(id)), rules)
    }

    /// The moves that these parents can pass on.
    pub(crate) fn heirlooms(&self, [mother, father]: [MonsterId; 2]) -> Vec<Id> {
        let hers = &self.monster(mother).moves;
        let his = self.monster(father).moves.iter().filter(|id| !hers.contains(id));
        hers.iter().chain(his).cloned().collect()
    }

    pub(crate) fn check(&self, rules: &RanchRules) -> Result<(), String> {
        ensure(self.released.keys().all(|id| self.get(*id).is_none()), "an id is used twice")?;
        for (id, monster) in self.kept.iter().chain(&self.released) {
            monster.check(rules)?;
            ensure(id.0 <= self.last_id, "an id has not been given out")?;
            let is_elder = |parent: &MonsterId| parent < id && self.ancestor(*parent).is_some();
            let is_sound = |pair: [MonsterId; 2]| pair[0] != pair[1] && pair.iter().all(is_elder);
            ensure(monster.parents.is_none_or(is_sound), "the family tree is broken")?;
        }
        Ok(())
    }

    pub(crate) fn list_holdings(&self, held: &mut Holdings) {
        for (_, monster) in self.iter() {
            let its = |what: &str| format!("{}'s {what}", monster.name);
            held.amount(its("generation"), monster.generation);
            held.amount(its("level"), monster.level());
            held.amount(its("health"), monster.vitals.health.left());
            held.each(its("type"), [&monster.species]);
            held.each(its("moves"), monster.moves.iter().chain(&monster.spare));
            held.each(its("traits"), monster.traits.iter().map(|it| &it.id));
        }
    }

    pub(crate) fn refit(&mut self, rules: &RanchRules) {
        for monster in self.kept.values_mut().chain(self.released.values_mut()) {
            monster.refit(rules);
        }
    }
}
