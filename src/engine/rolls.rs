//! Dice that count through every sequence of rolls, like an odometer.

use super::chance::Chance;
use super::dice::Dice;

struct Roll {
    value: u32,
    sides: u32,
    /// The chance of it and of all before it.
    chance: f64,
}

/// Run the same step after each [`Self::advance`], for as long as that says there is more.
#[derive(Default)]
pub struct Rolls {
    /// The current sequence.
    rolls: Vec<Roll>,
    rolled: usize,
    is_counting: bool,
}

impl Rolls {
    /// Goes on to the next sequence. After the last it says no, and is ready to start again.
    #[inline(always)]
    pub fn advance(&mut self) -> bool {
        self.rolled = 0;
        while let Some(last) = self.rolls.last_mut() {
            last.value += 1;
            if last.value < last.sides {
                return true;
            }
            self.rolls.pop();
        }
        self.is_counting = !self.is_counting;
        self.is_counting
    }

    /// Leaves out the remaining sequences.
    pub fn restart(&mut self) {
        self.rolls.clear();
        self.is_counting = false;
    }

    /// The chance of the rolls made since the last advance.
    #[inline(always)]
    pub fn likelihood(&self) -> f64 {
        self.rolls.get(self.rolled.wrapping_sub(1)).map_or(1.0, |roll| roll.chance)
    }

    #[inline(always)]
    fn roll(&mut self, sides: u32) -> &mut Roll {
        if self.rolled >= self.rolls.len() {
            self.add(sides);
        }
        self.rolled += 1;
        &mut self.rolls[self.rolled - 1]
    }

    #[cold]
    fn add(&mut self, sides: u32) {
        self.rolls.push(Roll { value: 0, sides, chance: self.likelihood() / f64::from(sides) });
    }
}

impl Dice for Rolls {
    #[inline(always)]
    fn below(&mut self, sides: u32) -> u32 {
        self.roll(sides).value
    }

    #[inline(always)]
    fn chance(&mut self, chance: Chance) -> bool {
        if chance == Chance::NEVER || chance == Chance::ALWAYS {
            return chance == Chance::ALWAYS;
        }
        let (before, roll) = (self.likelihood(), self.roll(2));
        let happens = roll.value == 0;
        roll.chance = before * if happens { chance } else { chance.complement() }.as_f64();
        happens
    }
}
