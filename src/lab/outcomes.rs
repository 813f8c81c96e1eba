//! Every way that one step can go, found by running the real step with every sequence of rolls.

use super::LabError;
use crate::engine::chance::Chance;
use crate::engine::dice::Dice;
use crate::engine::game::{Game, Outcome};

/// The most steps that one question may run: several seconds' worth.
const STEP_LIMIT: u64 = 300_000_000;

/// Where a step leads.
pub enum Next<State> {
    On(State),
    Over(Outcome),
}

/// Dice that count through all sequences of rolls, like an odometer.
#[derive(Default)]
pub struct Enumerator {
    /// The current sequence: each roll and how many it could have been.
    rolls: Vec<(u32, u32)>,
    rolled: usize,
    chance: f64,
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
        self.rolls.clear();
        loop {
            self.steps += 1;
            if self.steps > STEP_LIMIT {
                return Err(LabError::TooLarge {
                    size: format!("more than {STEP_LIMIT} sequences of rolls"),
                });
            }
            (self.rolled, self.chance) = (0, 1.0);
            let mut next = *state;
            let outcome = game.step(&mut next, action, self, &mut |_| {});
            visit(self.chance, outcome.map_or(Next::On(next), Next::Over));
            while self.rolls.pop_if(|(roll, sides)| *roll + 1 >= *sides).is_some() {}
            match self.rolls.last_mut() {
                Some((roll, _)) => *roll += 1,
                None => return Ok(()),
            }
        }
    }

    fn roll(&mut self, sides: u32) -> u32 {
        if self.rolled == self.rolls.len() {
            self.rolls.push((0, sides));
        }
        self.rolled += 1;
        self.rolls[self.rolled - 1].0
    }
}

impl Dice for Enumerator {
    fn below(&mut self, sides: u32) -> u32 {
        self.chance /= f64::from(sides);
        self.roll(sides)
    }

    fn chance(&mut self, chance: Chance) -> bool {
        if chance == Chance::NEVER || chance == Chance::ALWAYS {
            return chance == Chance::ALWAYS;
        }
        let happens = self.roll(2) == 0;
        self.chance *= if happens { chance } else { chance.complement() }.as_f64();
        happens
    }
}
