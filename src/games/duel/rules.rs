//! The duel's part of the rules file.

use schemars::JsonSchema;
use serde::Deserialize;

use super::fighter_rules::{AttackRules, FighterRules, MOST_ATTACKS};
use crate::engine::chance::Chance;
use crate::engine::decimal::Decimal;
use crate::engine::section::{Drawing, Faults, GameRules, Portrait, Table};

/// The attack that both sides always have.
pub const NORMAL: &str = "normal";

/// The duel.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DuelRules {
    /// The chance that the Monster runs after a turn that ends on a long enough streak.
    pub flee_chance: Chance,
    /// The streak from which the Monster may run.
    #[schemars(range(min = 1, max = 20))]
    pub flee_streak: u8,
    /// The highest level.
    #[schemars(range(min = 1, max = 100))]
    pub max_level: u32,
    pub player: FighterRules,
    pub monster: FighterRules,
    pub level_up: LevelUpRules,
    pub experience: ExperienceRules,
    /// The attacks of both sides, in menu order: `normal` and up to seven more.
    pub attacks: Table<AttackRules>,
    pub portraits: Portraits,
}

/// What a level-up adds to full health or to the highest attack power.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LevelUpRules {
    /// Added to the Player's full health, if chosen.
    #[schemars(range(max = 1000))]
    pub player_health: u32,
    /// Added to the Player's attack_max, if chosen.
    #[schemars(range(max = 1000))]
    pub player_attack: u32,
    /// Added to the Monster's full health.
    #[schemars(range(max = 1000))]
    pub monster_health: u32,
    /// Added to the Monster's attack_max.
    #[schemars(range(max = 1000))]
    pub monster_attack: u32,
}

/// The Player's experience.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ExperienceRules {
    /// Gained by a win.
    #[schemars(range(max = 1_000_000))]
    pub win: u32,
    /// Taken by a loss.
    #[schemars(range(max = 1_000_000))]
    pub loss: u32,
    /// Gained when the Monster runs, scaled by the share of its health that it has lost.
    #[schemars(range(max = 1_000_000))]
    pub flee: u32,
    /// Level L takes curve x L x (L - 1) in total.
    #[schemars(range(min = 1, max = 100_000))]
    pub curve: u32,
}

/// The fighters' pictures.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Portraits {
    /// The Player's picture.
    pub player: Portrait,
    /// The Monster's picture, which is on the title screen too.
    pub monster: Portrait,
    /// The Player's picture in the browser, facing left, as the text of an SVG file.
    #[serde(default)]
    pub player_drawing: Drawing,
    /// The Monster's picture in the browser, as the text of an SVG file.
    #[serde(default)]
    pub monster_drawing: Drawing,
}

impl DuelRules {
    /// The Monster, in the middle of a sentence.
    pub fn foe(&self) -> String {
        self.monster.name.clone().unwrap_or_else(|| "the Monster".into())
    }
}

impl GameRules for DuelRules {
    const NAME: &'static str = "duel";
    const BUILT_IN: &'static str = include_str!(concat!(env!("OUT_DIR"), "/duel.toml"));
    const BUILT_IN_JSON: &'static str = include_str!(concat!(env!("OUT_DIR"), "/duel.json"));

    fn validate(&self, faults: &mut Faults) {
        let is_early = |attack: &AttackRules| attack.monster_level == Some(1);
        self.player.validate("player", None, is_early, faults);
        self.monster.validate("monster", Some(("attacks", &self.attacks)), is_early, faults);
        if !self.player.is_never_harmless() && !self.monster.is_never_harmless() {
            let keys = ["player.attack_max", "monster.attack_max"].map(String::from);
            faults.among(keys, "a fight cannot end unless one side's attack_max is at least 1");
        }
        if self.attacks.len() > MOST_ATTACKS {
            faults.at("attacks", format!("there can be at most {MOST_ATTACKS} attacks"));
        }
        faults.answerable("attacks", &self.attacks, |_| false);
        let always_there = |attack: &AttackRules| {
            attack.uses.is_none() && attack.player_level == Some(1) && is_early(attack)
        };
        if !self.attacks.get(NORMAL).is_some_and(always_there) {
            let message = "both sides need `normal` from level 1 and without `uses`, or a fight could not go on";
            let keys = ["uses", "player_level", "monster_level"];
            faults.among(keys.map(|key| format!("attacks.{NORMAL}.{key}")), message);
        }
        for (id, attack) in &self.attacks {
            let key = format!("attacks.{id}");
            if id.as_str() == NORMAL && attack.damage == Decimal::ZERO {
                let message = "`normal` must deal damage, or a fight might not end";
                faults.at(format!("{key}.damage"), message);
            } else {
                attack.validate(&key, faults);
            }
            if attack.player_level.is_none() && attack.monster_level.is_none() {
                faults.at(key, "nobody has this attack: give it player_level or monster_level");
            }
        }
    }
}
