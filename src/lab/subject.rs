//! A duel or a hunt, as the lab's commands ask about it.

use indexmap::IndexMap;
use serde::Serialize;

use super::batches::{Plan, Progress};
use super::certainty::Certainty;
use super::haunt_odds::{Houses, Hunt};
use super::odds::Odds;
use super::simulation::{Tally, simulate_with};
use super::solved_duel::SolvedDuel;
use super::{LabError, Policy};
use crate::engine::game::Game;
use crate::engine::section::{Id, id_at};
use crate::engine::text::{count, printable};
use crate::games::duel::{AttackIndex, Duel, Setup};
use crate::games::haunt::Difficulty;
use crate::rulebook::Rules;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "game", rename_all = "snake_case")]
pub enum Subject {
    Duel {
        #[serde(flatten)]
        setup: Setup,
        policy: NamedPolicy,
    },
    Haunt {
        difficulty: Difficulty,
        /// Without it, each boss is as likely.
        #[serde(skip_serializing_if = "Option::is_none")]
        boss: Option<String>,
        policy: NamedPolicy,
    },
}

/// A policy by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum NamedPolicy {
    Best,
    /// Only the normal attack. The duel alone has it.
    Normal,
    Random,
    /// The safest clue, no running, and the most damage to expect. The haunt alone has it.
    Greedy,
}

/// Exact odds, with the opening answers by their ids.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct NamedOdds {
    pub win: f64,
    pub options: IndexMap<Id, f64>,
    /// In the haunt, the same by the clue on the door, over all the bosses asked about.
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    pub clues: IndexMap<Id, f64>,
    #[serde(flatten)]
    pub houses: Houses,
    pub positions: u64,
}

impl NamedPolicy {
    pub fn id(self) -> &'static str {
        ["best", "normal", "random", "greedy"][self as usize]
    }

    fn in_duel(self, duel: &Duel) -> Policy<AttackIndex> {
        match self {
            Self::Best | Self::Greedy => Policy::Best,
            Self::Normal => Policy::Prefer(duel.normal),
            Self::Random => Policy::Random,
        }
    }
}

impl Subject {
    pub fn game(&self) -> &'static str {
        if matches!(self, Self::Duel { .. }) { "duel" } else { "haunt" }
    }

    /// "The duel at level 3, 1 health level-up, player first, with best play".
    pub fn describe(&self) -> String {
        match *self {
            Self::Duel { setup: Setup { level, health_ups, first }, policy } => {
                format!(
                    "The duel at level {level}, {}, {} first, {} play",
                    count(health_ups, "health level-up"),
                    first.id(),
                    policy.id()
                )
            }
            Self::Haunt { difficulty, ref boss, policy } => {
                let boss = boss.as_deref().map(|boss| format!(" against {}", printable(boss)));
                format!(
                    "The haunt on {}{}, {} play",
                    difficulty.id(),
                    boss.unwrap_or_default(),
                    policy.id()
                )
            }
        }
    }

    /// In the haunt the seed gives `options` their rooms and boss, and changes nothing else.
    pub fn odds(&self, rules: &Rules, seed: u64) -> Result<NamedOdds, LabError> {
        match *self {
            Self::Duel { setup, policy } => {
                let duel = duel(rules, setup)?;
                let policy = policy.in_duel(&duel);
                let solved = SolvedDuel::new(&duel, policy)?;
                let Odds { win, options, positions } =
                    Certainty::new(&duel, &solved, policy).odds(&duel.start())?;
                let options = options.into_iter().map(|(attack, chance)| {
                    (id_at(&rules.duel.get().attacks, attack).clone(), chance)
                });
                Ok(NamedOdds {
                    win,
                    options: options.collect(),
                    clues: IndexMap::new(),
                    houses: Houses::default(),
                    positions,
                })
            }
            Self::Haunt { difficulty, ref boss, policy } => {
                Hunt::new(rules.haunt.get(), difficulty, boss.as_deref())?.odds(policy, seed)
            }
        }
    }

    pub fn simulate(
        &self,
        rules: &Rules,
        plan: Plan,
        progress: Progress<'_>,
    ) -> Result<Tally, LabError> {
        match *self {
            Self::Duel { setup, policy } => {
                let duel = duel(rules, setup)?;
                simulate_with(
                    &duel,
                    policy.in_duel(&duel),
                    || SolvedDuel::new(&duel, Policy::Best),
                    plan,
                    progress,
                )
            }
            Self::Haunt { difficulty, ref boss, policy } => {
                Hunt::new(rules.haunt.get(), difficulty, boss.as_deref())?
                    .simulate(policy, plan, progress)
            }
        }
    }
}

pub fn duel(rules: &Rules, setup: Setup) -> Result<Duel, LabError> {
    setup.check(rules.duel.get()).map_err(|cause| LabError::Unfit { cause })?;
    Ok(Duel::new(rules.duel.get(), setup))
}
