//! The mode that holds a battle, as the battle sees it.

use std::collections::BTreeMap;

use crate::engine::dialogue::ensure;
use crate::engine::figures::Figures;
use crate::engine::section::Id;
use crate::games::ranch::{Kind, Monster, MonsterId, RanchRules};

/// How many of each item. None is listed at zero.
pub type Bag = BTreeMap<Id, u32>;

/// What a battle needs of the mode that holds it.
pub trait Keeper {
    fn team(&self) -> Vec<(MonsterId, &Monster)>;
    fn member_mut(&mut self, slot: usize) -> &mut Monster;
    fn bag(&self) -> &Bag;
    fn spend(&mut self, item: &Id, amount: u32);
    /// Whether there is a place for one more monster.
    fn has_room(&self, rules: &RanchRules) -> bool;
    /// Whether its monsters live on after the fight, to become what they have done.
    fn is_raising(&self) -> bool {
        true
    }
    /// The kind of the one basic attack that stands for both, where the choice changes nothing.
    fn only_basic_attack(&self, _slot: usize, _rules: &RanchRules) -> Option<Kind> {
        None
    }
    /// Why nothing can be caught while there is not. It reads after "Catch is".
    fn why_no_room(&self) -> &'static str {
        "not allowed in this fight"
    }
    /// What running costs, or why it is not possible.
    fn escape(&self, rules: &RanchRules) -> Result<Figures, &'static str>;

    fn stock(&self, item: &str) -> u32 {
        self.bag().get(item).copied().unwrap_or(0)
    }
}

pub fn take_out(bag: &mut Bag, item: &Id, amount: u32) {
    match bag.get(item).map_or(0, |held| held.saturating_sub(amount)) {
        0 => bag.remove(item),
        left => bag.insert(item.clone(), left),
    };
}

pub fn check_bag(bag: &Bag, rules: &RanchRules) -> Result<(), String> {
    let fits = |(id, count)| rules.items.get(id).is_some_and(|it| (1..=it.carry).contains(count));
    ensure(bag.iter().all(fits), "the bag holds what it cannot")
}

pub fn refit_bag(bag: &mut Bag, rules: &RanchRules) {
    bag.retain(|id, count| {
        rules.items.get(id).inspect(|it| *count = it.carry.min(*count)).is_some()
    });
}
