//! Moves, items and conditions, and the small set of effects that they are made of.

use schemars::JsonSchema;
use serde::Deserialize;

use super::counters::{MOST_COUNT, Scaling, Whose};
use super::species::Species;
use super::when::Test;
use crate::engine::chance::Chance;
use crate::engine::decimal::Decimal;
use crate::engine::section::Id;
use crate::games::ranch::element::Element;
use crate::games::ranch::ratio::{Kind, Tree};

/// A fighter's state has room for this many conditions.
pub const MOST_CONDITIONS: usize = 16;
/// No condition is given for longer.
pub const MOST_TURNS: u8 = 9;

pub(super) const fn certain() -> Chance {
    Chance::ALWAYS
}

pub(super) const fn one() -> u8 {
    1
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Move {
    /// Its name in the menu.
    #[schemars(length(min = 1, max = 16))]
    pub name: String,
    /// Which kind of attack it counts as.
    pub kind: Kind,
    /// Without one, it has its user's primary element.
    pub element: Option<Element>,
    /// Its cost. No move is free, so that every fight ends.
    #[schemars(range(min = 1, max = 10_000))]
    pub mp: u32,
    /// The chance that it does not miss.
    #[serde(default = "certain")]
    #[schemars(range(min = 0.05))]
    pub accuracy: Chance,
    /// For so many of its user's turns afterwards, it cannot be used. Leaving the front ends that.
    #[serde(default)]
    #[schemars(range(max = MOST_TURNS))]
    pub cooldown: u8,
    /// A test that has to hold for it to be used, such as "user_has 3 steam".
    #[serde(rename = "if")]
    pub when: Option<Test>,
    /// Who learns it. Without this, it is only found on rare monsters and inherited.
    pub learn: Option<Learning>,
    /// What it does, in order.
    #[schemars(length(min = 1, max = 4))]
    pub effects: Vec<Effect>,
    /// The ids of the written move and of the improvement that made this one.
    #[serde(skip)]
    pub made_of: Option<[Id; 2]>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Learning {
    /// The level at which it is learned.
    #[schemars(range(min = 1, max = 100))]
    pub level: u32,
    /// Only types of this element learn it.
    pub element: Option<Element>,
    /// Only evolved types of this tree learn it.
    pub tree: Option<Tree>,
    /// Only the type of this id learns it. A monster keeps the move when it evolves.
    #[serde(rename = "type")]
    pub species: Option<Id>,
    /// Only the type of this id, and those that it can grow into, learn it.
    pub line: Option<Id>,
}

impl Move {
    pub(crate) fn hits(&self) -> bool {
        self.effects.iter().any(|effect| effect.nature().is_blow)
    }

    /// Whether anything of its own but its cost can close it.
    #[inline]
    pub(crate) fn is_gated(&self) -> bool {
        self.cooldown > 0 || self.when.is_some()
    }

    pub fn is_learned_by(&self, species: &Species, level: u32) -> bool {
        self.learn.as_ref().is_some_and(|learn| {
            level >= learn.level
                && learn.element.is_none_or(|element| element == species.element)
                && learn.tree.is_none_or(|tree| tree == species.tree && species.stage > 1)
                && learn.species.as_ref().is_none_or(|id| species.lineage.first() == Some(id))
                && learn.line.as_ref().is_none_or(|id| species.lineage.contains(id))
        })
    }

    /// Whether it is a line's signature move or a rare one.
    pub fn is_prized(&self) -> bool {
        self.learn.as_ref().is_none_or(|learn| {
            learn.element.is_some() && learn.tree.is_some() || learn.owner().is_some()
        })
    }
}

impl Learning {
    /// The type or the line that the move belongs to.
    pub fn owner(&self) -> Option<&Id> {
        self.species.as_ref().or(self.line.as_ref())
    }
}

/// One thing that a move, an item or a passive does. The user of an item is the monster that it is given to.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(tag = "does", rename_all = "snake_case", deny_unknown_fields)]
pub enum Effect {
    /// Hits the foe.
    Damage {
        /// A multiple of the user's base damage.
        #[schemars(range(min = 0.05, max = 10))]
        power: Decimal,
        /// Adds to the power for each of a counter.
        per: Option<Scaling>,
        /// A test, or several joined by and, or and not, under which `boost` applies.
        when: Option<Test>,
        /// The id of the condition that `foe_has` or `user_has` asks about, if it names none.
        condition: Option<Id>,
        /// Multiplies the power while `when` holds.
        #[serde(default = "Decimal::one")]
        #[schemars(range(min = 1))]
        boost: Decimal,
    },
    /// Heals the user by a share of the damage just dealt.
    Drain {
        /// The share, where 1 is the whole.
        #[schemars(range(min = 0.01, max = 1))]
        share: Decimal,
    },
    /// Hurts the user by a share of the damage just dealt, but never fells it.
    Recoil {
        /// The share, where 1 is the whole.
        #[schemars(range(min = 0.01, max = 1))]
        share: Decimal,
    },
    /// Gives back a share of the user's full health.
    Heal {
        /// The share, where 1 is the whole.
        #[schemars(range(min = 0.01, max = 1))]
        share: Decimal,
    },
    /// Moves a share of the foe's full MP to the user.
    Sap {
        /// The share, where 1 is the whole.
        #[schemars(range(min = 0.01, max = 1))]
        share: Decimal,
    },
    /// Gives the foe a condition.
    Inflict {
        /// The id of the condition.
        condition: Id,
        /// How many turns it lasts.
        #[schemars(range(min = 1, max = MOST_TURNS))]
        turns: u8,
        /// The chance that it takes hold.
        #[serde(default = "certain")]
        #[schemars(range(min = 0.05))]
        chance: Chance,
    },
    /// Gives the user a condition.
    Gain {
        /// The id of the condition.
        condition: Id,
        /// How many turns it lasts.
        #[schemars(range(min = 1, max = MOST_TURNS))]
        turns: u8,
    },
    /// Ends the user's bad conditions.
    Cure {},
    /// Ends the foe's good conditions.
    Dispel {},
    /// Hands the user's bad conditions to the foe.
    Shift {},
    /// Takes the foe's good conditions for the user.
    Steal {},
    /// Ends one condition: the user's if it is good, and otherwise the foe's.
    Spend {
        /// The id of the condition.
        condition: Id,
    },
    /// Raises a counter, as far as it goes.
    Add {
        /// The id of the counter.
        counter: Id,
        /// By how many.
        #[serde(default = "one")]
        #[schemars(range(min = 1, max = MOST_COUNT))]
        count: u8,
        /// Whose it is. Without this, the user's if the counter is good, and otherwise the foe's.
        whose: Option<Whose>,
    },
    /// Lowers a counter, as far as 0.
    Remove {
        /// The id of the counter.
        counter: Id,
        /// By how many. Without this, by all.
        #[schemars(range(min = 1, max = MOST_COUNT))]
        count: Option<u8>,
        /// Whose it is. Without this, the user's if the counter is good, and otherwise the foe's.
        whose: Option<Whose>,
    },
    /// Costs the user a share of its full health, but never fells it.
    Toll {
        /// The share, where 1 is the whole.
        #[schemars(range(min = 0.01, max = 1))]
        share: Decimal,
    },
    /// Gives each standing teammate a share of its full health.
    Tend {
        /// The share, where 1 is the whole.
        #[schemars(range(min = 0.01, max = 1))]
        share: Decimal,
    },
    /// The user makes way for the next of its team that is standing. Moves only.
    Relay {},
    /// The user's good conditions go to the one that takes its place. In a move, a relay follows.
    Pass {},
    /// Gives back a share of the user's full MP. Not for moves.
    Restore {
        /// The share, where 1 is the whole.
        #[schemars(range(min = 0.01, max = 1))]
        share: Decimal,
    },
    /// Wakes a fainted monster with a share of its full health. Not for moves.
    Revive {
        /// The share, where 1 is the whole.
        #[schemars(range(min = 0.01, max = 1))]
        share: Decimal,
    },
    /// Tries to catch a wild foe. Items only, and on its own.
    Catch {
        /// Multiplies the chance.
        #[schemars(range(min = 0.1, max = 100))]
        strength: Decimal,
    },
}

impl Effect {
    /// A blow that nothing makes harder.
    pub const fn blow(power: Decimal) -> Self {
        Self::Damage { power, per: None, when: None, condition: None, boost: Decimal::ONE }
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Condition {
    /// Its name, shown beside its bearer.
    #[schemars(length(min = 1, max = 10))]
    pub name: String,
    /// Whether its bearer wants it.
    #[serde(default)]
    pub good: bool,
    /// The share of full health lost after each of the bearer's turns.
    #[serde(default)]
    #[schemars(range(max = 1))]
    pub hurts: Decimal,
    /// The share of full health regained after each of the bearer's turns.
    #[serde(default)]
    #[schemars(range(max = 1))]
    pub heals: Decimal,
    /// The share of full health lost as its last turn runs out.
    #[serde(default)]
    #[schemars(range(max = 1))]
    pub bursts: Decimal,
    /// Multiplies the damage that the bearer deals.
    #[serde(default = "Decimal::one")]
    pub dealt: Decimal,
    /// Multiplies the damage that the bearer takes.
    #[serde(default = "Decimal::one")]
    pub taken: Decimal,
    /// The share of each hit that the attacker takes too. It never fells the attacker.
    #[serde(default)]
    #[schemars(range(max = 1))]
    pub reflects: Decimal,
    /// Multiplies the chance of catching the bearer.
    #[serde(default = "Decimal::one")]
    #[schemars(range(min = 0.1))]
    pub catch: Decimal,
    /// The bearer cannot attack.
    #[serde(default)]
    pub stuns: bool,
    /// The bearer can use only basic attacks.
    #[serde(default)]
    pub silences: bool,
    /// The bearer cannot be called back.
    #[serde(default)]
    pub holds: bool,
    /// A monster gets it only once in a fight.
    #[serde(default)]
    pub once: bool,
}

impl Condition {
    /// Whether it acts on the opponent's turns, and so counts those down instead of the bearer's.
    pub fn is_defensive(&self) -> bool {
        self.taken != Decimal::ONE || self.reflects != Decimal::ZERO
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Item {
    /// Its name in the bag.
    #[schemars(length(min = 1, max = 16))]
    pub name: String,
    /// The most that the bag holds.
    #[schemars(range(min = 1, max = 99))]
    pub carry: u32,
    /// The ranch tops the bag up to this many.
    #[serde(default)]
    #[schemars(range(max = 99))]
    pub supply: u32,
    /// What it does, in order.
    #[schemars(length(min = 1, max = 4))]
    pub effects: Vec<Effect>,
}

impl Item {
    /// Its strength, if it is a snare.
    pub fn snare(&self) -> Option<Decimal> {
        self.effects.iter().find_map(|effect| effect.nature().snare)
    }
}
