//! Every way that one step can go, found by running the real step with every sequence of rolls.

use super::LabError;
use super::solver::Effort;
use crate::engine::game::{Game, Outcome};
use crate::engine::rolls::Rolls;

/// The most steps that one question may run: several seconds' worth.
const STEP_LIMIT: u64 = 300_000_000;

/// Where a step leads.
pub enum Next<State> {
    On(State),
    Over(Outcome),
}

pub struct Enumerator {
    rolls: Rolls,
    steps: u64,
    most_steps: u64,
}

impl Default for Enumerator {
    fn default() -> Self {
        Self::within(Effort::Full)
    }
}

impl Enumerator {
    pub fn within(effort: Effort) -> Self {
        // Steps are what a wait is made of, so a quick effort cuts them the most.
        let most_steps = STEP_LIMIT / effort.parts_of_full().pow(2) as u64;
        Self { rolls: Rolls::default(), steps: 0, most_steps }
    }

    /// Calls `visit` with the chance and the result of each sequence of rolls.
    #[inline(never)]
    pub fn each<G: Game>(
        &mut self,
        game: &G,
        state: &G::State,
        action: G::Action,
        visit: &mut dyn FnMut(f64, Next<G::State>),
    ) -> Result<(), LabError> {
        self.each_inlined(game, state, action, visit)
    }

    /// The same for a hot loop. Each use compiles the game's step again.
    #[inline]
    pub fn each_inlined<G: Game>(
        &mut self,
        game: &G,
        state: &G::State,
        action: G::Action,
        mut visit: impl FnMut(f64, Next<G::State>),
    ) -> Result<(), LabError> {
        while self.rolls.advance() {
            self.steps += 1;
            if self.steps > self.most_steps {
                return Err(LabError::TooLarge {
                    size: format!("more than {} sequences of rolls", self.most_steps),
                });
            }
            let mut next = *state;
            let outcome = game.step(&mut next, action, &mut self.rolls, &mut |_| {});
            visit(self.rolls.likelihood(), outcome.map_or(Next::On(next), Next::Over));
        }
        Ok(())
    }
}
