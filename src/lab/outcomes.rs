//! Every way that one step can go, found by running the real step with every sequence of rolls.

use super::LabError;
use crate::engine::game::{Game, Outcome};
use crate::engine::rolls::Rolls;

/// The most steps that one question may run: several seconds' worth.
const STEP_LIMIT: u64 = 300_000_000;

/// Where a step leads.
pub enum Next<State> {
    On(State),
    Over(Outcome),
}

#[derive(Default)]
pub struct Enumerator {
    rolls: Rolls,
    steps: u64,
}

impl Enumerator {
    /// Calls `visit` with the chance and the result of each sequence of rolls.
    pub fn each<G: Game>(
        &mut self,
        game: &G,
        state: &G::State,
        action: G::Action,
        mut visit: impl FnMut(f64, Next<G::State>),
    ) -> Result<(), LabError> {
        while self.rolls.advance() {
            self.steps += 1;
            if self.steps > STEP_LIMIT {
                return Err(LabError::TooLarge {
                    size: format!("more than {STEP_LIMIT} sequences of rolls"),
                });
            }
            let mut next = *state;
            let outcome = game.step(&mut next, action, &mut self.rolls, &mut |_| {});
            visit(self.rolls.likelihood(), outcome.map_or(Next::On(next), Next::Over));
        }
        Ok(())
    }
}
