//! Dice that count through every sequence of rolls, like an odometer.

use super::chance::Chance;
use super::dice::Dice;

/// Run the same step after each [`Self::advance`], for as long as that says there is more.
#[derive(Default)]
pub struct Rolls {
    /// The current sequence: each roll and how many it could have been.
    rolls: Vec<(u32, u32)>,
    rolled: usize,
    chance: f64,
    is_counting: bool,
}

impl Rolls {
    /// Goes on to the next sequence. After the last it says no, and is ready to start again.
    #[inline]
    pub fn advance(&mut self) -> bool {
        (self.rolled, self.chance) = (0, 1.0);
        while self.rolls.pop_if(|(roll, sides)| *roll + 1 >= *sides).is_some() {}
        self.rolls.last_mut().into_iter().for_each(|(roll, _)| *roll += 1);
        self.is_counting = !self.is_counting || !self.rolls.is_empty();
        self.is_counting
    }

    /// The chance of the rolls made since then.
    pub fn likelihood(&self) -> f64 {
        self.chance
    }

    #[inline]
    fn roll(&mut self, sides: u32) -> u32 {
        if self.rolled == self.rolls.len() {
            self.rolls.push((0, sides));
        }
        self.rolled += 1;
        self.rolls[self.rolled - 1].0
    }
}

impl Dice for Rolls {
    #[inline]
    fn below(&mut self, sides: u32) -> u32 {
        self.chance /= f64::from(sides);
        self.roll(sides)
    }

    #[inline]
    fn chance(&mut self, chance: Chance) -> bool {
        if chance == Chance::NEVER || chance == Chance::ALWAYS {
            return chance == Chance::ALWAYS;
        }
        let happens = self.roll(2) == 0;
        self.chance *= if happens { chance } else { chance.complement() }.as_f64();
        happens
    }
}
