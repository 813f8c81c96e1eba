//! A duel or a hunt, as the lab's commands ask about it.

use indexmap::IndexMap;
use serde::Serialize;

use super::batches::{Plan, Progress};
use super::certainty::Certainty;
use super::coach::menu_odds;
use super::odds::Odds;
use super::simulation::{Tally, simulate_with};
use super::solved_duel::SolvedDuel;
use super::solver::{POSITION_LIMIT, Solver};
use super::{LabError, Policy};
use crate::engine::dialogue::{Dialogue, Luck, Turn};
use crate::engine::game::Game;
use crate::engine::records::Records;
use crate::engine::section::{Id, id_at};
use crate::engine::text::count;
use crate::games::duel::{AttackIndex, Duel, Setup};
use crate::games::haunt::{Difficulty, Haunt, HauntFlags, HauntRules, Move, Story};
use crate::rulebook::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "game", rename_all = "snake_case")]
pub enum Subject {
    Duel {
        #[serde(flatten)]
        setup: Setup,
        policy: NamedPolicy,
    },
    Haunt {
        difficulty: Difficulty,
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
}

/// Exact odds, with the opening answers by their ids.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct NamedOdds {
    pub win: f64,
    pub options: IndexMap<Id, f64>,
    /// In the haunt, the same by the clue on the door, which is so for every seed.
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    pub clues: IndexMap<Id, f64>,
    pub positions: u64,
}

impl NamedPolicy {
    pub fn id(self) -> &'static str {
        ["best", "normal", "random"][self as usize]
    }

    fn in_duel(self, duel: &Duel) -> Policy<AttackIndex> {
        [Policy::Best, Policy::Prefer(duel.normal), Policy::Random][self as usize]
    }

    fn in_haunt(self) -> Policy<Move> {
        if self == Self::Best { Policy::Best } else { Policy::Random }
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
            Self::Haunt { difficulty, policy } => {
                format!("The haunt on {}, {} play", difficulty.id(), policy.id())
            }
        }
    }

    /// The seed names the haunt's rooms, and changes no odds.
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
                Ok(NamedOdds { win, options: options.collect(), clues: IndexMap::new(), positions })
            }
            Self::Haunt { difficulty, policy } => {
                let rules = rules.haunt.get();
                let odds =
                    super::solve(&solvable(Haunt::new(rules, difficulty))?, policy.in_haunt())?;
                let clues = (0..)
                    .zip(rules.clues.keys())
                    .filter_map(|(clue, id)| Some((id.clone(), odds.of(Move::Open { clue })?)));
                let doors = menu_odds(&front_door(rules, difficulty, seed), &odds, rules);
                let options =
                    doors.into_iter().map(|(room, chance)| (room.id.as_str().into(), chance));
                Ok(NamedOdds {
                    win: odds.win,
                    options: options.collect(),
                    clues: clues.collect(),
                    positions: odds.positions,
                })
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
            Self::Haunt { difficulty, policy } => {
                let haunt = Haunt::new(rules.haunt.get(), difficulty);
                simulate_with(
                    &haunt,
                    policy.in_haunt(),
                    || Solver::solved(&solvable(haunt.clone())?, Policy::Best, haunt.start()),
                    plan,
                    progress,
                )
            }
        }
    }
}

pub fn duel(rules: &Rules, setup: Setup) -> Result<Duel, LabError> {
    setup.check(rules.duel.get()).map_err(|cause| LabError::Unfit { cause })?;
    Ok(Duel::new(rules.duel.get(), setup))
}

/// Refuses at once a hunt on which the solver would give up only after some seconds.
fn solvable(haunt: Haunt) -> Result<Haunt, LabError> {
    match haunt.boss_positions() {
        positions if positions > POSITION_LIMIT as u64 => Err(LabError::TooLarge {
            size: format!("about {positions} positions against the boss alone"),
        }),
        _ => Ok(haunt),
    }
}

/// The story of a seed, at its first choice of room.
fn front_door(rules: &HauntRules, difficulty: Difficulty, seed: u64) -> Story {
    let flags = HauntFlags { difficulty: Some(difficulty), name: Some(String::new()) };
    Story::start(&flags, &mut Turn::new(rules, &mut Luck::new(seed), &mut Records::default()))
}
