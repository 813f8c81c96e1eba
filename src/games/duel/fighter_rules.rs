//! A fighter and an attack as a rules file has them, in the duel and in the gauntlet.

use schemars::JsonSchema;
use serde::Deserialize;

use super::attack::Attack;
use super::fight::Side;
use super::pattern::{MOST_STEPS, alternatives};
use crate::engine::chance::Chance;
use crate::engine::decimal::Decimal;
use crate::engine::section::{Faults, Table};

/// A fighter's state has room for this many attacks.
pub const MOST_ATTACKS: usize = 8;

/// A fighter, before any level-up or gain.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FighterRules {
    /// What it is called, in place of Player or Monster.
    #[schemars(length(min = 1, max = 16))]
    pub name: Option<String>,
    /// Full health.
    #[schemars(range(min = 1, max = 1_000_000))]
    pub health: u32,
    /// The lowest attack power.
    #[schemars(range(max = 100_000))]
    pub attack_min: u32,
    /// The highest attack power.
    #[schemars(range(max = 100_000))]
    pub attack_max: u32,
    /// Taken off each blow that hits it, down to 1.
    #[serde(default)]
    #[schemars(range(max = 100_000))]
    pub armour: u32,
    /// Dealt back for each blow that hits it and leaves it standing.
    #[serde(default)]
    #[schemars(range(max = 100_000))]
    pub spikes: u32,
    /// A foe's attacks, round and round, each shown a turn ahead. A step such as "bite or spit" is
    /// rolled, and one that is spent is passed over. Without it, the foe picks unseen and at random.
    #[serde(default)]
    pub pattern: Vec<String>,
    pub hurt: Option<HurtRules>,
}

/// How a fighter changes while its health is low.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HurtRules {
    /// It is hurt at this share of its full health, or less.
    #[schemars(range(min = 0.01, max = 0.99))]
    pub at: Decimal,
    /// Added to each power that it rolls.
    #[serde(default)]
    #[schemars(range(min = -100_000, max = 100_000))]
    pub power: i32,
    /// Added to its armour.
    #[serde(default)]
    #[schemars(range(max = 100_000))]
    pub armour: u32,
    /// The pattern that it follows from the next turn on, for the rest of the fight.
    #[serde(default)]
    pub pattern: Vec<String>,
}

/// An attack that either side may have.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AttackRules {
    /// Its name in the menu.
    #[schemars(length(min = 1, max = 16))]
    pub name: String,
    /// The damage of each blow, as a multiple of the power rolled, to the nearest whole number.
    #[serde(default)]
    #[schemars(range(max = 100))]
    pub damage: Decimal,
    /// How many blows it lands with one roll. Without it, 1.
    #[schemars(range(min = 1, max = 10))]
    pub blows: Option<u32>,
    /// The chance that it does anything to the target. Without it, 1.
    pub hit_chance: Option<Chance>,
    /// The chance of a critical hit.
    pub crit_chance: Option<Chance>,
    /// What a critical hit multiplies the damage by. Without it, 2.
    #[schemars(range(min = 1, max = 10))]
    pub crit_damage: Option<Decimal>,
    /// Whether it ignores armour and guards.
    #[serde(default)]
    pub pierces: bool,
    /// The user's health restored, as a multiple of the power rolled.
    #[serde(default)]
    #[schemars(range(max = 100))]
    pub heal: Decimal,
    /// Whether it rids the user of poison.
    #[serde(default)]
    pub cures: bool,
    /// Whether the target loses its next action.
    #[serde(default)]
    pub stuns: bool,
    /// Added to the target's poison. After each of its actions it loses that much, and then has 1 less.
    #[serde(default)]
    #[schemars(range(max = 99))]
    pub poison: u8,
    /// Whether it takes all the uses of the target's most damaging limited attack.
    #[serde(default)]
    pub steals: bool,
    /// The share of each blow that the user stops, until its next action. Any guard also keeps off
    /// poison, stuns, theft, and the healing of an attack that hits it.
    #[serde(default)]
    #[schemars(range(max = 1))]
    pub guard: Decimal,
    /// The share of an attack's damage, before any guard, that the user deals back, until its next action.
    #[serde(default)]
    pub counter: Decimal,
    /// A wind-up: what the damage of the user's next action is multiplied by.
    #[schemars(range(min = 1, max = 10))]
    pub boost: Option<Decimal>,
    /// Uses in one fight. Without it, any number.
    #[schemars(range(min = 1, max = 15))]
    pub uses: Option<u32>,
    /// The level from which the Player has it, or in the gauntlet the fight from which it is
    /// offered. Without it, never, and it is in no menu.
    #[schemars(range(min = 1, max = 1000))]
    pub player_level: Option<u32>,
    /// The level from which the duel's Monster has it. Without it, never.
    #[schemars(range(min = 1, max = 1000))]
    pub monster_level: Option<u32>,
}

impl AttackRules {
    pub fn unlock_level(&self, side: Side) -> Option<u32> {
        match side {
            Side::Player => self.player_level,
            Side::Monster => self.monster_level,
        }
    }

    /// Whether a fighter that went on using it would win in the end.
    pub fn wears_down(&self) -> bool {
        self.uses.is_none() && self.damage > Decimal::ZERO && self.hit_chance != Some(Chance::NEVER)
    }

    pub(super) fn validate(&self, key: &str, faults: &mut Faults) {
        let keys = |names: &[&str]| Vec::from_iter(names.iter().map(|it| format!("{key}.{it}")));
        let attack = Attack::new(self);
        let undoes_damage = attack.heals() || self.stuns || self.guard == Decimal::ONE;
        if !attack.is_limited && undoes_damage {
            let message = "an attack without `uses` cannot heal, stun or guard wholly, or a fight might not end";
            faults.among(keys(&["heal", "stuns", "uses", "guard", "damage"]), message);
        } else if !(attack.is_aimed() || attack.heals() || attack.has_stance() || self.cures) {
            let message =
                "this attack does nothing, so a fight might not end: give it damage or an effect";
            faults.among(keys(&["damage", "heal", "stuns", "uses"]), message);
        }
        if self.hit_chance.is_some_and(|chance| chance < Chance::percent(1)) {
            faults.at(format!("{key}.hit_chance"), "hit_chance must be at least 0.01");
        }
    }
}

impl FighterRules {
    /// `attacks` are those that its pattern may name, if it is a foe. `is_early` knows those that
    /// it has from its first fight.
    pub(super) fn validate(
        &self,
        key: &str,
        attacks: Option<(&str, &Table<AttackRules>)>,
        is_early: impl Fn(&AttackRules) -> bool,
        faults: &mut Faults,
    ) {
        let Self { attack_min: min, attack_max: max, .. } = self;
        if min > max {
            faults.among(
                [format!("{key}.attack_min"), format!("{key}.attack_max")],
                format!("attack_min ({min}) must not be above attack_max ({max})"),
            );
        }
        let hurt_pattern = self.hurt.as_ref().map_or(&[][..], |hurt| &hurt.pattern);
        let patterns = [("pattern", &self.pattern[..]), ("hurt.pattern", hurt_pattern)];
        for (name, pattern) in patterns.into_iter().filter(|(_, steps)| !steps.is_empty()) {
            let key = format!("{key}.{name}");
            let Some((table_key, attacks)) = attacks else {
                faults.at(key, "the Player chooses, and has no pattern");
                continue;
            };
            let ids = || pattern.iter().flat_map(|step| alternatives(step));
            ids().for_each(|id| faults.refer(key.as_str(), &id, table_key, attacks));
            let is_endless = |attack: &AttackRules| attack.wears_down() && is_early(attack);
            if pattern.len() > MOST_STEPS {
                faults.at(key, format!("a pattern has at most {MOST_STEPS} steps"));
            } else if self.pattern.is_empty() {
                faults.at(key, "a pattern for when it is hurt needs a `pattern` for before");
            } else if !ids().any(|id| attacks.get(id.as_str()).is_none_or(is_endless)) {
                faults.at(key, "a pattern needs an attack that deals damage, has no `uses` and is there from the start, or a fight might not end");
            }
        }
    }

    /// Whether it can roll some power, hurt or not.
    pub(super) fn is_never_harmless(&self) -> bool {
        let weakest = self.hurt.as_ref().map_or(0, |hurt| hurt.power.min(0));
        self.attack_max.saturating_add_signed(weakest) > 0
    }
}
