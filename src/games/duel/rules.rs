//! The duel's part of the rules file.

use schemars::JsonSchema;
use serde::Deserialize;

use super::fight::Side;
use super::fighter::Attack;
use crate::engine::chance::Chance;
use crate::engine::section::{Faults, Portrait, Section, Table};

/// The attack that both sides always have.
pub const NORMAL: &str = "normal";
/// A fighter's state has room for this many attacks.
pub const MOST_ATTACKS: usize = 8;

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

/// A fighter at level 1.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FighterRules {
    /// Full health.
    #[schemars(range(min = 1, max = 1_000_000))]
    pub health: u32,
    /// The lowest attack power.
    #[schemars(range(max = 100_000))]
    pub attack_min: u32,
    /// The highest attack power.
    #[schemars(range(max = 100_000))]
    pub attack_max: u32,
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

/// An attack that either side may have.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AttackRules {
    /// Its name in the menu.
    #[schemars(length(min = 1, max = 16))]
    pub name: String,
    /// The damage dealt, as a multiple of the power rolled.
    #[serde(default)]
    #[schemars(range(max = 100))]
    pub damage: u32,
    /// The user's health restored, as a multiple of the power rolled.
    #[serde(default)]
    #[schemars(range(max = 100))]
    pub heal: u32,
    /// Whether the target loses its next action.
    #[serde(default)]
    pub stuns: bool,
    /// Uses in one fight. Without it, any number.
    #[schemars(range(min = 1, max = 15))]
    pub uses: Option<u32>,
    /// The level from which the Player has it.
    #[schemars(range(min = 1, max = 1000))]
    pub player_level: u32,
    /// The level from which the Monster has it.
    #[schemars(range(min = 1, max = 1000))]
    pub monster_level: u32,
}

/// The fighters' pictures.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Portraits {
    /// The Player's picture.
    pub player: Portrait,
    /// The Monster's picture, which is on the title screen too.
    pub monster: Portrait,
}

impl AttackRules {
    pub fn unlock_level(&self, side: Side) -> u32 {
        match side {
            Side::Player => self.player_level,
            Side::Monster => self.monster_level,
        }
    }
}

impl Section for DuelRules {
    const NAME: &'static str = "duel";
    const BUILT_IN: &'static str = include_str!(concat!(env!("OUT_DIR"), "/duel.toml"));
    const BUILT_IN_JSON: &'static str = include_str!(concat!(env!("OUT_DIR"), "/duel.json"));

    fn validate(&self, faults: &mut Faults) {
        for (side, fighter) in [("player", &self.player), ("monster", &self.monster)] {
            let FighterRules { attack_min: min, attack_max: max, .. } = fighter;
            if min > max {
                let keys = [format!("{side}.attack_min"), format!("{side}.attack_max")];
                faults.among(
                    keys,
                    format!("attack_min ({min}) must not be above attack_max ({max})"),
                );
            }
        }
        if self.player.attack_max == 0 && self.monster.attack_max == 0 {
            let keys = ["player.attack_max", "monster.attack_max"].map(String::from);
            faults.among(keys, "a fight cannot end unless one side's attack_max is at least 1");
        }
        if self.attacks.len() > MOST_ATTACKS {
            faults.at("attacks", format!("there can be at most {MOST_ATTACKS} attacks"));
        }
        faults.answerable("attacks", &self.attacks, |_| false);
        let always_there = |attack: &AttackRules| {
            attack.uses.is_none() && attack.player_level == 1 && attack.monster_level == 1
        };
        if !self.attacks.get(NORMAL).is_some_and(always_there) {
            let message = "both sides need `normal` from level 1 and without `uses`, or a fight could not go on";
            let keys = ["uses", "player_level", "monster_level"];
            faults.among(keys.map(|key| format!("attacks.{NORMAL}.{key}")), message);
        }
        for (id, attack) in &self.attacks {
            let keys = ["damage", "heal", "stuns", "uses"].map(|key| format!("attacks.{id}.{key}"));
            let Attack { damage, heal, stuns, is_limited } = Attack::new(attack);
            if !is_limited && (damage == 0 || heal > 0 || stuns) {
                faults.among(keys, "an attack without `uses` must deal damage and neither heal nor stun, or a fight might not end");
            } else if damage == 0 && heal == 0 && !stuns {
                faults.among(keys, "this attack does nothing: give it damage, heal or stuns");
            }
        }
    }
}
