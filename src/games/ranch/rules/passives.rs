//! Passives, and the abilities and traits that are made of them.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Effect, RanchRules, Species, Test};
use crate::engine::decimal::Decimal;
use crate::engine::section::Id;

/// A fight counts no further for any one passive or order.
pub const MOST_TIMES: u8 = 3;
/// In one grade of an ability, and in one trait. A fight has room to count eight for a monster.
pub const MOST_PASSIVES: [usize; 2] = [4, 2];

/// Something that a monster does unasked. It rolls no dice, and sets off no passive but a faint's.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Passive {
    /// What sets it off.
    pub on: Trigger,
    /// A test, or several joined by and, or and not, that has to hold. For the monster's own
    /// attack, that is before the attack lands.
    #[serde(rename = "if")]
    pub when: Option<Test>,
    /// The id of the condition whose end sets it off, or that `foe_has` or `user_has` asks about if
    /// it names none.
    pub condition: Option<Id>,
    /// On `hit` or `hit_by_move`, the attack has to take more than this share of full health.
    #[schemars(range(min = 0.01, max = 0.99))]
    pub harder_than: Option<Decimal>,
    /// The most times that it acts in a fight.
    #[schemars(range(min = 1, max = MOST_TIMES))]
    pub times: Option<u8>,
    /// What it does, in order. A blow's power is a multiple of a basic attack.
    #[schemars(length(min = 1, max = 4))]
    pub effects: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Trigger {
    /// The fight begins, with the monster in front.
    Start,
    /// It steps in for another.
    Enter,
    /// It is called back. What it gains goes to the one that steps in.
    Leave,
    /// It lands a learned move, whether or not that deals damage.
    Move,
    /// It deals damage with a learned move.
    HitWithMove,
    /// It uses a learned move that deals no damage.
    Trick,
    /// It makes a basic attack.
    Basic,
    /// It is hit by any attack, and still stands.
    Hit,
    /// It is hit by a learned move, and still stands.
    HitByMove,
    /// Its side's turn ends, with it in front.
    TurnEnd,
    /// A condition of its own runs out, or a move or an item ends it.
    ConditionEnds,
    /// The same, for one of the foe's.
    FoeConditionEnds,
    /// The foe has made way for another, by a switch or a relay.
    FoeSwitch,
    /// The foe has spent its turn on something with no blow in it, other than a switch or a stun.
    FoeWaits,
    /// Its attack fells a foe.
    Fell,
    /// Its health runs out. What it gains goes to the one that steps in, unless it revives.
    Faint,
}

impl Trigger {
    pub fn follows_own_attack(self) -> bool {
        matches!(self, Self::Move | Self::HitWithMove | Self::Trick | Self::Basic)
    }

    #[inline]
    pub fn is_set_off_by(self, moment: Self) -> bool {
        self == moment || (self, moment) == (Self::Move, Self::HitWithMove)
    }

    pub fn follows_condition(self) -> bool {
        matches!(self, Self::ConditionEnds | Self::FoeConditionEnds)
    }

    pub fn is_parting(self) -> bool {
        matches!(self, Self::Leave | Self::Faint)
    }
}

/// What all monsters of a type can do. It leaves an exchange of basic attacks alone.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Ability {
    /// Its name, shown beside its bearer.
    #[schemars(length(min = 1, max = 14))]
    pub name: String,
    /// Its passives for a young or adolescent type, an adult and an elder. The last written serves
    /// the rest.
    #[schemars(length(min = 1, max = 3), inner(length(min = 1, max = MOST_PASSIVES[0])))]
    pub grades: Vec<Vec<Passive>>,
}

/// What sets one monster apart from others of its type. A child can inherit it.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TraitRules {
    /// Its name, shown beside its bearer.
    #[schemars(length(min = 1, max = 12))]
    pub name: String,
    /// What it does.
    #[schemars(length(min = 1, max = MOST_PASSIVES[1]))]
    pub passives: Vec<Passive>,
    /// How likely it is among the traits of wild monsters.
    #[serde(default)]
    #[schemars(range(max = 1000))]
    pub wild: u32,
    /// How likely it is among the surprises that eggs hold.
    #[serde(default)]
    #[schemars(range(max = 1000))]
    pub surprise: u32,
    /// The ids of two traits. Parents that have both between them can pass this on.
    pub blend_of: Option<[Id; 2]>,
}

impl Ability {
    /// The place in `grades` of what a type of this stage has.
    pub fn grade(&self, stage: u8) -> usize {
        usize::from(stage.saturating_sub(2)).min(self.grades.len() - 1)
    }
}

impl RanchRules {
    /// A type's ability, and what that does at the type's stage.
    pub(crate) fn ability_of(&self, species: &Species) -> Option<(&Id, &Ability, &[Passive])> {
        let (id, ability) = self.abilities.get_key_value(species.ability.as_ref()?)?;
        Some((id, ability, &ability.grades[ability.grade(species.stage)]))
    }
}
