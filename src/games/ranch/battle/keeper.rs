//! The mode that holds a battle, as the battle sees it.

use std::collections::BTreeMap;

use crate::engine::figures::Figures;
use crate::engine::section::Id;
use crate::games::ranch::{Monster, MonsterId, RanchRules};

/// What a battle needs of the mode that holds it.
pub trait Keeper {
    fn team(&self) -> Vec<(MonsterId, &Monster)>;
    fn member_mut(&mut self, slot: usize) -> &mut Monster;
    fn stock(&self, item: &str) -> u32;
    fn spend(&mut self, item: &Id, amount: u32);
    /// Whether there is a place for one more monster.
    fn has_room(&self, rules: &RanchRules) -> bool;
    /// Whether its monsters live on after the fight, to become what they have done.
    fn is_raising(&self) -> bool {
        true
    }
    /// Why nothing can be caught while there is not. It reads after "Catch is".
    fn why_no_room(&self) -> &'static str {
        "not allowed in this fight"
    }
    /// What running costs, or why it is not possible.
    fn escape(&self, rules: &RanchRules) -> Result<Figures, &'static str>;
}

/// A bag lists only what it has some of.
pub fn take_out(bag: &mut BTreeMap<Id, u32>, item: &Id, amount: u32) {
    match bag.get(item).map_or(0, |held| held.saturating_sub(amount)) {
        0 => bag.remove(item),
        left => bag.insert(item.clone(), left),
    };
}
