//! A battle with all that it needs of its keeper, so that it stands alone.

use serde::{Deserialize, Serialize};

use super::Bag;
use super::{Battle, Keeper, SavedBattle, take_out};
use crate::engine::dialogue::ensure;
use crate::engine::figures::Figures;
use crate::engine::section::Id;
use crate::games::ranch::{Monster, MonsterId, RanchRules};

/// As many as any rules let a bag carry, so that retuning shuts no position out.
pub const MOST_OF_AN_ITEM: u32 = 99;

/// A keeper that is no more than what it brings to one battle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Party {
    pub team: Vec<Monster>,
    pub bag: Bag,
    /// Whether there is a place for a catch.
    pub has_room: bool,
    pub may_run: bool,
}

impl Keeper for Party {
    fn is_raising(&self) -> bool {
        false
    }

    fn team(&self) -> Vec<(MonsterId, &Monster)> {
        (1..).map(MonsterId).zip(&self.team).collect()
    }

    fn member_mut(&mut self, slot: usize) -> &mut Monster {
        &mut self.team[slot]
    }

    fn bag(&self) -> &Bag {
        &self.bag
    }

    fn spend(&mut self, item: &Id, amount: u32) {
        take_out(&mut self.bag, item, amount);
    }

    fn has_room(&self, _: &RanchRules) -> bool {
        self.has_room
    }

    fn escape(&self, _: &RanchRules) -> Result<Figures, &'static str> {
        let figures = self.may_run.then(|| Figures::saying("gives up the fight"));
        figures.ok_or("no way out of this fight")
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Position {
    pub party: Party,
    pub battle: SavedBattle,
}

impl Position {
    /// A keeper's battle as it stands.
    pub fn of(battle: &SavedBattle, keeper: &dyn Keeper, rules: &RanchRules) -> Self {
        let stocks = rules.items.keys().map(|id| (id.clone(), keeper.stock(id)));
        let party = Party {
            team: keeper.team().into_iter().map(|(_, monster)| monster.clone()).collect(),
            bag: stocks.filter(|(_, count)| *count > 0).collect(),
            has_room: keeper.has_room(rules),
            may_run: keeper.escape(rules).is_ok(),
        };
        Self { party, battle: SavedBattle { history: None, ..battle.clone() } }
    }

    /// The game, which starts where this stands.
    pub fn battle<'r>(&self, rules: &'r RanchRules) -> Battle<'r> {
        self.battle.battle(&self.party, rules)
    }

    /// Says why this cannot be played under these rules, if it cannot.
    pub fn check(&self, rules: &RanchRules) -> Result<(), String> {
        self.party.team.iter().try_for_each(|monster| monster.check(rules))?;
        let fits =
            |(id, count)| rules.items.contains_key(id) && (1..=MOST_OF_AN_ITEM).contains(count);
        ensure(self.party.bag.iter().all(fits), "the bag holds what it cannot")?;
        self.battle.check(&self.party, rules)
    }
}
