//! A hunt solved boss by boss. Houses with different bosses share no position, so each has the
//! solver's whole limit to itself.

use indexmap::IndexMap;

use super::certainty::Certainty;
use super::haunt_bot::Hunter;
use super::odds::Solution;
use super::solver::{POSITION_LIMIT, Solver};
use super::{LabError, Policy};
use crate::engine::game::Game;
use crate::games::haunt::{Move, Place, State};

/// Of all the houses together, since a mod may have many bosses.
const MOST_POSITIONS: u64 = 4 * POSITION_LIMIT as u64;

pub struct SolvedHouses {
    hunter: Hunter,
    policy: Policy<Move>,
    halls: Vec<State>,
    /// By the boss that is known to wait.
    solvers: IndexMap<Option<u8>, Solver<Hunter>>,
}

impl SolvedHouses {
    /// With nothing solved yet.
    pub fn new(hunter: Hunter, policy: Policy<Move>) -> Self {
        Self { halls: hunter.haunt.halls(), hunter, policy, solvers: IndexMap::new() }
    }

    pub fn certainty(&self) -> Certainty<'_, Hunter, Self> {
        Certainty::new(&self.hunter, self, self.policy)
    }

    /// Solves one more position, and keeps what is solved.
    pub fn extended(mut self, from: State) -> Result<Self, LabError> {
        if from.place == Place::FrontDoor {
            return self.halls.clone().into_iter().try_fold(self, Self::extended);
        } else if self.solver_of(&from).is_some() {
            return Ok(self);
        } else if self.positions() > MOST_POSITIONS {
            let size = format!("more than {MOST_POSITIONS} positions against all the bosses");
            return Err(LabError::TooLarge { size });
        }
        let solver = match self.solvers.shift_remove(&from.boss) {
            Some(solver) => solver.extended(&self.hunter, from)?,
            None => Solver::solved(&self.hunter, self.policy, from)?,
        };
        self.solvers.insert(from.boss, solver);
        Ok(self)
    }

    fn solver_of(&self, state: &State) -> Option<&Solver<Hunter>> {
        // A position in the final room names no boss that waits, so any solver may have it.
        let likely = self.solvers.get(&state.boss);
        likely.into_iter().chain(self.solvers.values()).find(|solver| solver.has(state))
    }
}

impl Solution<Hunter> for SolvedHouses {
    fn chance(&self, state: &State) -> f64 {
        match state.place {
            Place::FrontDoor => {
                self.halls.iter().map(|hall| self.chance(hall)).sum::<f64>()
                    / self.halls.len() as f64
            }
            _ => self.solver_of(state).expect("it was solved").chance(state),
        }
    }

    fn best(&self, game: &Hunter, state: &State) -> Move {
        match state.place {
            Place::FrontDoor => game.actions(state).next().expect("the front door opens"),
            _ => self.solver_of(state).expect("it was solved").best(game, state),
        }
    }

    fn positions(&self) -> u64 {
        self.solvers.values().map(Solver::positions).sum()
    }
}
