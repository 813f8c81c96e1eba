//! Which solver a duel gets. Hints, reviews, odds, sweeps and simulation all ask here.

use super::DuelTables;
use crate::engine::game::Game;
use crate::games::duel::{Attack, AttackIndex, Build, Duel, State};
use crate::lab::odds::Solution;
use crate::lab::solver::Solver;
use crate::lab::{LabError, Policy};

/// Whether the kernel works out all that can happen in this duel.
///
/// The patterns have no `..`, so that a new rule stops the build here. Answer `false` for a duel
/// that uses it, and the generic solver takes over.
fn is_known(duel: &Duel) -> bool {
    let Duel { builds, attacks, normal: _, first: _, flee_chance: _, flee_streak: _ } = duel;
    let is_known_attack = |&index: &u8| {
        let Attack { damage, heal, stuns, is_limited } = attacks[usize::from(index)];
        // A turn that spends nothing stays in its layer, where health must only fall.
        is_limited || (damage > 0 && heal == 0 && !stuns)
    };
    builds.iter().all(|Build { attack_min: _, attack_max: _, fresh }| {
        fresh.ready().iter().all(is_known_attack)
    })
}

pub enum SolvedDuel {
    Kernel(Box<DuelTables>),
    Generic(Solver<Duel>),
}

impl SolvedDuel {
    pub fn new(duel: &Duel, policy: Policy<AttackIndex>) -> Result<Self, LabError> {
        Ok(if is_known(duel) {
            Self::Kernel(Box::new(DuelTables::solve(duel, policy)?))
        } else {
            Self::Generic(Solver::solved(duel, policy, duel.start())?)
        })
    }

    /// Solves one more position. After a change of rules, the start may not lead to a saved one.
    pub fn extended(self, duel: &Duel, from: State) -> Result<Self, LabError> {
        match self {
            Self::Kernel(_) => Ok(self),
            Self::Generic(solver) => solver.extended(duel, from).map(Self::Generic),
        }
    }
}

impl Solution<Duel> for SolvedDuel {
    fn chance(&self, state: &State) -> f64 {
        match self {
            Self::Kernel(tables) => tables.chance(state),
            Self::Generic(solver) => solver.chance(state),
        }
    }

    fn best(&self, duel: &Duel, state: &State) -> AttackIndex {
        match self {
            Self::Kernel(tables) => tables.best(duel, state),
            Self::Generic(solver) => solver.best(duel, state),
        }
    }

    fn positions(&self) -> u64 {
        match self {
            Self::Kernel(tables) => tables.positions(),
            Self::Generic(solver) => solver.positions(),
        }
    }
}
