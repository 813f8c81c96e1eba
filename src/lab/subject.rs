//! A duel or a hunt, as the lab's commands ask about it.

use indexmap::IndexMap;
use serde::Serialize;

use super::batches::{Plan, Progress};
use super::bot::Bot;
use super::certainty::Certainty;
use super::haunt_odds::{HouseOdds, Hunt};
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
        policy: Bot,
    },
    Haunt {
        difficulty: Difficulty,
        /// Without it, each boss is as likely.
        #[serde(skip_serializing_if = "Option::is_none")]
        boss: Option<String>,
        policy: Bot,
    },
}

/// Exact odds, with the opening answers by their ids.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct NamedOdds {
    pub win: f64,
    pub options: IndexMap<Id, f64>,
    /// In the haunt, the same by the clue on the door, over all the bosses asked about.
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    pub clues: IndexMap<Id, f64>,
    /// In a hunt whose boss is known at the door.
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    pub bosses: IndexMap<Id, HouseOdds>,
    /// The boss that `options` are for: the one asked about, or else the seed's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub options_boss: Option<Id>,
    pub positions: u64,
}

fn in_duel(bot: Bot, duel: &Duel) -> Policy<AttackIndex> {
    match bot {
        Bot::Normal => Policy::Prefer(duel.normal),
        Bot::Random => Policy::Random,
        _ => Policy::Best,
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
                let (ups, first) = (count(health_ups, "health level-up"), first.id());
                format!("The duel at level {level}, {ups}, {first} first, {policy} play")
            }
            Self::Haunt { difficulty, ref boss, policy } => {
                let boss = boss.as_deref().map(|boss| format!(" against {}", printable(boss)));
                format!(
                    "The haunt on {}{}, {policy} play",
                    difficulty.id(),
                    boss.unwrap_or_default()
                )
            }
        }
    }

    /// In the haunt the seed gives `options` their rooms and boss, and changes nothing else.
    pub fn odds(&self, rules: &Rules, seed: u64) -> Result<NamedOdds, LabError> {
        match *self {
            Self::Duel { setup, policy } => {
                let duel = duel(rules, setup)?;
                let policy = in_duel(policy, &duel);
                let solved = SolvedDuel::new(&duel, policy)?;
                let Odds { win, options, positions } =
                    Certainty::new(&duel, &solved, policy).odds(&duel.start())?;
                let options = options.into_iter().map(|(attack, chance)| {
                    (id_at(&rules.duel.get().attacks, attack).clone(), chance)
                });
                Ok(NamedOdds { win, options: options.collect(), positions, ..NamedOdds::default() })
            }
            Self::Haunt { difficulty, ref boss, policy } => {
                Hunt::new(rules.haunt.get(), difficulty, boss.as_deref(), policy)?.odds(seed)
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
                let solve = || SolvedDuel::new(&duel, Policy::Best);
                simulate_with(&duel, in_duel(policy, &duel), solve, plan, progress)
            }
            Self::Haunt { difficulty, ref boss, policy } => {
                Hunt::new(rules.haunt.get(), difficulty, boss.as_deref(), policy)?
                    .simulate(plan, progress)
            }
        }
    }
}

pub fn duel(rules: &Rules, setup: Setup) -> Result<Duel, LabError> {
    setup.check(rules.duel.get()).map_err(|cause| LabError::Unfit { cause })?;
    Ok(Duel::new(rules.duel.get(), setup))
}
