//! A fight with all that names it: what saves, menus and narration work from.

use serde::{Deserialize, Serialize};

use super::attack::{Attack, AttackIndex};
use super::fight::{Duel, Side};
use super::fighter::Build;
use super::fighter_rules::{AttackRules, FighterRules};
use super::pattern::Pattern;
use super::rules::{DuelRules, NORMAL};
use crate::engine::section::{Id, Portrait};

pub struct Matchup<'r> {
    pub duel: Duel,
    /// By [`Side`].
    pub corners: [Corner<'r>; 2],
}

pub struct Corner<'r> {
    pub fighter: &'r FighterRules,
    pub portrait: &'r Portrait,
    /// By [`AttackIndex`].
    pub attacks: Vec<(&'r Id, &'r AttackRules)>,
}

impl<'r> Matchup<'r> {
    pub fn corner(&self, side: Side) -> &Corner<'r> {
        &self.corners[side as usize]
    }

    pub fn name(&self, side: Side) -> &'r str {
        self.corner(side).fighter.name.as_deref().unwrap_or(side.name())
    }

    pub fn id(&self, side: Side, attack: AttackIndex) -> &'r Id {
        self.corner(side).attacks[attack].0
    }

    pub fn attack_name(&self, side: Side, attack: AttackIndex) -> &'r str {
        &self.corner(side).attacks[attack].1.name
    }

    pub fn index(&self, side: Side, id: &str) -> Option<AttackIndex> {
        self.corner(side).attacks.iter().position(|(known, _)| known.as_str() == id)
    }
}

/// All that is settled before a fight of a career begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub level: u32,
    /// How many of the Player's level-ups went to health. The rest went to attack.
    pub health_ups: u32,
    pub first: Side,
}

impl Setup {
    /// Says why there can be no such fight, if there cannot.
    pub fn check(&self, rules: &DuelRules) -> Result<(), String> {
        let Self { level, health_ups, .. } = *self;
        if !(1..=rules.max_level).contains(&level) {
            Err(format!("the level must be from 1 to {}, not {level}", rules.max_level))
        } else if health_ups >= level {
            let skipped = level - 1;
            Err(format!(
                "health level-ups must be from 0 to {skipped}, the levels skipped to reach level {level}, not {health_ups}"
            ))
        } else {
            Ok(())
        }
    }

    /// The fight for a setup that has passed its check.
    pub fn matchup(self, rules: &DuelRules) -> Matchup<'_> {
        let corner = |fighter, portrait| Corner {
            fighter,
            portrait,
            attacks: rules.attacks.iter().collect(),
        };
        let corners = [
            corner(&rules.player, &rules.portraits.player),
            corner(&rules.monster, &rules.portraits.monster),
        ];
        Matchup { duel: Duel::new(rules, self), corners }
    }
}

impl Duel {
    /// The fight for a setup that has passed its check.
    pub fn new(rules: &DuelRules, setup: Setup) -> Self {
        let build = |side: Side, base: &FighterRules, (more_health, more_attack): (u32, u32)| {
            let known = rules.attacks.values().map(|attack| {
                let is_known = attack.unlock_level(side).is_some_and(|from| setup.level >= from);
                (Attack::new(attack), if is_known { attack.uses.unwrap_or(1) } else { 0 })
            });
            let build = Build::new(base, more_health, &Vec::from_iter(known));
            Build { attack_max: build.attack_max + more_attack, ..build }
        };
        let (ups, gain) = (setup.level - 1, &rules.level_up);
        let (health_ups, attack_ups) = (setup.health_ups, ups - setup.health_ups);
        let player = (health_ups * gain.player_health, attack_ups * gain.player_attack);
        let monster = (ups * gain.monster_health, ups * gain.monster_attack);
        let builds = [
            build(Side::Player, &rules.player, player),
            build(Side::Monster, &rules.monster, monster),
        ];
        let mut duel =
            Self::between(builds, Pattern::new(&rules.monster, &rules.attacks), setup.first);
        duel.normal = rules.attacks.get_index_of(NORMAL).unwrap_or_default();
        (duel.flee_chance, duel.flee_streak) = (rules.flee_chance, rules.flee_streak);
        duel
    }
}
