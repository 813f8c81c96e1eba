//! Dice for tests: a list of rolls, which must be used up.

use std::collections::VecDeque;

use super::chance::Chance;
use super::dice::Dice;

/// The roll on which a chance happens.
pub const YES: u32 = u32::MAX;
/// The roll on which a chance does not happen.
pub const NO: u32 = u32::MAX - 1;

pub struct LoadedDice(VecDeque<u32>);

impl LoadedDice {
    pub fn new(rolls: impl IntoIterator<Item = u32>) -> Self {
        Self(rolls.into_iter().collect())
    }

    fn next(&mut self) -> u32 {
        self.0.pop_front().expect("the dice ran out of rolls")
    }
}

impl Dice for LoadedDice {
    fn below(&mut self, sides: u32) -> u32 {
        let roll = self.next();
        assert!(roll < sides, "loaded {roll} on a die of {sides} sides");
        roll
    }

    fn chance(&mut self, chance: Chance) -> bool {
        let roll = self.next();
        assert!(roll >= NO, "loaded {roll} for a chance of {chance}");
        roll == YES
    }
}

impl Drop for LoadedDice {
    fn drop(&mut self) {
        assert!(self.0.is_empty() || std::thread::panicking(), "unused rolls: {:?}", self.0);
    }
}
