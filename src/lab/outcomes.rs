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
    pub rolls: Rolls,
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
        let most_steps = STEP_LIMIT / effort.work_divisor();
        Self { rolls: Rolls::default(), steps: 0, most_steps }
    }

    /// Counts so many steps, and refuses once there are too many.
    #[inline(always)]
    pub fn count(&mut self, steps: u64) -> Result<(), LabError> {
        self.steps += steps;
        if self.steps > self.most_steps { Err(self.refusal()) } else { Ok(()) }
    }

    #[cold]
    fn refusal(&self) -> LabError {
        LabError::TooLarge { size: format!("more than {} sequences of rolls", self.most_steps) }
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
            self.count(1)?;
            let mut next = *state;
            let outcome = game.step(&mut next, action, &mut self.rolls, &mut |_| {});
            visit(self.rolls.likelihood(), outcome.map_or(Next::On(next), Next::Over));
        }
        Ok(())
    }
}
