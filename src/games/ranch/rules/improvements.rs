//! Improvements, and the moves that they make of written ones.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Effect, MOST_TURNS, Move, RanchRules, Scaling, validate};
use crate::engine::decimal::Decimal;
use crate::engine::section::{Faults, Id};

/// Each makes a copy of most of the moves.
const MOST_IMPROVEMENTS: usize = 24;
const MOST_EFFECTS: usize = 4;

/// A change to one move of one monster. A move is improved only once.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Improvement {
    /// The word that goes before the move's name in the offer.
    #[schemars(length(min = 1, max = 12))]
    pub name: String,
    /// Whether it is for moves that deal no damage. Otherwise it is for those that do.
    #[serde(default)]
    pub for_tricks: bool,
    /// How likely it is among the improvements that are offered.
    #[serde(default)]
    #[schemars(range(max = 1000))]
    pub weight: u32,
    /// In place of `weight`, on the last stretch.
    #[schemars(range(max = 1000))]
    pub last_weight: Option<u32>,
    /// Multiplies the power of the move's blows.
    #[serde(default = "Decimal::one")]
    #[schemars(range(min = 0.5, max = 4))]
    pub power: Decimal,
    /// Adds to the power of its first blow for each of a counter.
    pub per: Option<Scaling>,
    /// Multiplies its cost.
    #[serde(default = "Decimal::one")]
    #[schemars(range(min = 0.1, max = 4))]
    pub mp: Decimal,
    /// The least cooldown that it then has.
    #[serde(default)]
    #[schemars(range(max = MOST_TURNS))]
    pub cooldown: u8,
    /// What it does besides. It is not for a move that does any of these already.
    #[serde(default)]
    #[schemars(length(max = 2))]
    pub effects: Vec<Effect>,
}

fn are_alike(one: &Effect, other: &Effect) -> bool {
    let sort = |effect| (std::mem::discriminant(effect), Effect::nature(effect).condition);
    sort(one) == sort(other)
}

impl Improvement {
    fn fits(&self, written: &Move) -> bool {
        let is_new = |effect| !written.effects.iter().any(|own| are_alike(own, effect));
        self.for_tricks != written.hits()
            && self.effects.iter().all(is_new)
            && written.effects.len() + self.effects.len() <= MOST_EFFECTS
    }

    fn apply(&self, written: &Move, made_of: [Id; 2]) -> Move {
        let (mut effects, mut scaling) = (written.effects.clone(), self.per.clone());
        for effect in &mut effects {
            if let Effect::Damage { power, per, .. } = effect {
                (*power, *per) = (power.times(self.power), per.take().or(scaling.take()));
            }
        }
        // What its user passes on includes what it has just gained.
        let leaves = |it: &Effect| matches!(it, Effect::Pass {} | Effect::Relay {});
        let end = effects.iter().position(leaves).unwrap_or(effects.len());
        effects.splice(end..end, self.effects.iter().cloned());
        Move {
            name: format!("{}+", written.name),
            mp: self.mp.some_of(written.mp),
            cooldown: written.cooldown.max(self.cooldown),
            when: written.when.clone(),
            learn: None,
            effects,
            made_of: Some(made_of),
            ..*written
        }
    }
}

fn improved_id(written: &Id, improvement: &Id) -> Id {
    format!("{written}-{improvement}").as_str().into()
}

impl RanchRules {
    /// They follow the written moves, which keep their places.
    pub(super) fn add_improved_moves(&mut self) {
        let mut made: Vec<(Id, Move)> = Vec::new();
        for (id, written) in &self.moves {
            for (how, improvement) in self.improvements.iter().filter(|it| it.1.fits(written)) {
                let new = improved_id(id, how);
                if Id::is_valid(&new) && !self.moves.contains_key(&new) {
                    made.push((new, improvement.apply(written, [id.clone(), how.clone()])));
                }
            }
        }
        self.moves.extend(made);
    }

    /// Without those that improvements make.
    pub(crate) fn written_moves(&self) -> impl Iterator<Item = (&Id, &Move)> + Clone {
        self.moves.iter().take_while(|(_, it)| it.made_of.is_none())
    }

    /// What an improvement makes of a move, if it is for that move.
    pub(crate) fn improved(&self, written: &Id, improvement: &Id) -> Option<&Id> {
        let (id, made) = self.moves.get_key_value(&improved_id(written, improvement))?;
        made.made_of.is_some().then_some(id)
    }

    /// The move that this one improves, or else this one.
    pub(crate) fn unimproved<'a>(&'a self, id: &'a Id) -> &'a Id {
        let made_of = self.moves.get(id).and_then(|it| it.made_of.as_ref());
        made_of.map_or(id, |[written, _]| written)
    }
}

pub fn check(rules: &RanchRules, faults: &mut Faults) {
    if rules.improvements.len() > MOST_IMPROVEMENTS {
        faults.at("improvements", format!("there can be at most {MOST_IMPROVEMENTS} improvements"));
    }
    for (id, it) in &rules.improvements {
        let key = |field: &str| format!("improvements.{id}.{field}");
        validate::effects(&it.effects, &key("effects"), !it.for_tricks, rules, faults);
        let is_unfit = |effect: &Effect| {
            effect.nature().is_for_items || matches!(effect, Effect::Pass {} | Effect::Relay {})
        };
        if it.effects.iter().any(is_unfit) {
            faults
                .at(key("effects"), "an improvement cannot restore, revive, catch, pass or relay");
        }
        if let Some(per) = &it.per {
            faults.refer(key("per.counter"), &per.counter, "counters", &rules.counters);
        }
        let changes_blows = it.power > Decimal::ONE || it.per.is_some();
        if it.effects.is_empty() && it.mp >= Decimal::ONE && (it.for_tricks || !changes_blows) {
            faults.at(format!("improvements.{id}"), "this makes no move any better");
        }
    }
}
