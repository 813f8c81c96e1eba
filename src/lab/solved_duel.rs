//! Which solver a duel gets. Hints, reviews, odds, sweeps and simulation all ask here.

use super::duel_halves::{Halves, before};
use super::duel_kernel::DuelTables;
use super::odds::Solution;
use super::solver::{Effort, Solver};
use super::{LabError, Policy};
use crate::engine::chance::Chance;
use crate::engine::game::Game;
use crate::games::duel::{Attack, AttackIndex, Duel, Side, State};

/// In turns.
const LONG_FIGHT: u32 = 30;

/// Whether the kernel works out all that can happen in this duel.
fn is_known(duel: &Duel) -> bool {
    // A turn that spends nothing stays in its layer, where health must only fall.
    let is_known_attack = |(_, attack): (AttackIndex, &Attack)| {
        attack.is_limited || (attack.hits() && !attack.heals() && !attack.stuns)
    };
    let knows = |side: Side| duel.build(side).known().all(is_known_attack);
    !duel.has_extras() && duel.flee_streak > 0 && Side::BOTH.into_iter().all(knows)
}

/// Whether each side could stand so many of the other's best rolls that no quick effort would do.
fn is_long(duel: &Duel) -> bool {
    let stands = |side: Side| duel.build(side).fresh.health / LONG_FIGHT;
    Side::BOTH.into_iter().all(|side| stands(side) > duel.build(side.other()).attack_max)
}

pub enum SolvedDuel {
    Kernel(Box<DuelTables>),
    Generic(Solver<Duel>),
    /// The generic solver, by half turns.
    Halved(Box<Halves>, Solver<Halves>),
}

impl SolvedDuel {
    pub fn new(duel: &Duel, policy: Policy<AttackIndex>) -> Result<Self, LabError> {
        Self::within(Effort::Full, duel, policy)
    }

    pub fn within(
        effort: Effort,
        duel: &Duel,
        policy: Policy<AttackIndex>,
    ) -> Result<Self, LabError> {
        Ok(if is_known(duel) {
            Self::Kernel(Box::new(DuelTables::solve(effort, duel, policy)?))
        } else if effort != Effort::Full && is_long(duel) {
            return Err(LabError::TooLarge { size: format!("fights of over {LONG_FIGHT} turns") });
        } else if duel.flee_chance == Chance::NEVER {
            let halves = Halves(duel.clone());
            let solver = Solver::within(effort, policy).pruning();
            let solver = solver.extended(&halves, halves.start())?;
            Self::Halved(Box::new(halves), solver)
        } else {
            Self::Generic(Solver::within(effort, policy).extended(duel, duel.start())?)
        })
    }

    /// Solves one more position. After a change of rules, the start may not lead to a saved one.
    pub fn extended(self, duel: &Duel, from: State) -> Result<Self, LabError> {
        Ok(match self {
            Self::Kernel(_) => self,
            Self::Generic(solver) => Self::Generic(solver.extended(duel, from)?),
            Self::Halved(halves, solver) => {
                let solver = solver.extended(&halves, before(from))?;
                Self::Halved(halves, solver)
            }
        })
    }
}

impl Solution<Duel> for SolvedDuel {
    fn chance(&self, state: &State) -> f64 {
        match self {
            Self::Kernel(tables) => tables.chance(state),
            Self::Generic(solver) => solver.chance(state),
            Self::Halved(_, solver) => solver.chance(&before(*state)),
        }
    }

    fn best(&self, duel: &Duel, state: &State) -> AttackIndex {
        match self {
            Self::Kernel(tables) => tables.best(duel, state),
            Self::Generic(solver) => solver.best(duel, state),
            Self::Halved(halves, solver) => solver.best(halves, &before(*state)),
        }
    }

    fn positions(&self) -> u64 {
        match self {
            Self::Kernel(tables) => tables.positions(),
            Self::Generic(solver) => solver.positions(),
            Self::Halved(_, solver) => solver.positions(),
        }
    }
}
