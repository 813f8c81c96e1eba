//! Where every roll comes from.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::chance::Chance;

/// A source of rolls. A game takes all its luck from here, so that the lab can try every roll.
pub trait Dice {
    /// A whole number from 0 to `sides - 1`, each as likely. `sides` is at least 1.
    fn below(&mut self, sides: u32) -> u32;

    /// Whether something with this chance happens.
    fn chance(&mut self, chance: Chance) -> bool;
}

impl Dice for &mut (dyn Dice + '_) {
    fn below(&mut self, sides: u32) -> u32 {
        (**self).below(sides)
    }

    fn chance(&mut self, chance: Chance) -> bool {
        (**self).chance(chance)
    }
}

/// A whole number from `low` to `high`, both included.
#[inline(always)]
pub fn between(dice: &mut impl Dice, low: u32, high: u32) -> u32 {
    low + dice.below(high - low + 1)
}

/// The index of one of `weights`, in proportion to its weight. Their sum is at least 1.
pub fn weighted(dice: &mut impl Dice, weights: impl Iterator<Item = u32> + Clone) -> usize {
    let roll = dice.below(weights.clone().sum());
    let mut reached: u32 = 0;
    weights
        .take_while(|weight| {
            reached += weight;
            reached <= roll
        })
        .count()
}

/// Puts `items` in a random order.
pub fn shuffle<T>(dice: &mut impl Dice, items: &mut [T]) {
    for last in (1..items.len()).rev() {
        items.swap(last, dice.below(last as u32 + 1) as usize);
    }
}

/// Dice that give the same rolls for the same seed, on every platform and in every release.
///
/// ```
/// use grimling::{Dice, SeededDice};
/// assert_eq!(SeededDice::new(7).below(100), SeededDice::new(7).below(100));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeededDice(Pcg64Mcg);

impl SeededDice {
    /// The dice of a seed.
    pub fn new(seed: u64) -> Self {
        Self::stream(seed, 0)
    }

    /// One of a seed's unrelated streams, such as one for each simulated game.
    #[inline(always)]
    pub(crate) fn stream(seed: u64, number: u64) -> Self {
        let high = scramble(seed);
        let low = scramble(high ^ number);
        Self(Pcg64Mcg::new(u128::from(high ^ low.rotate_left(32)) << 64 | u128::from(low)))
    }
}

/// SplitMix64's mixing step: neighbouring inputs give unrelated outputs.
#[inline(always)]
fn scramble(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

impl Dice for SeededDice {
    // Our own range sampling, since a library's may change. Its bias is under 2^-32.
    #[inline(always)]
    fn below(&mut self, sides: u32) -> u32 {
        ((u128::from(self.0.next_u64()) * u128::from(sides)) >> 64) as u32
    }

    #[inline(always)]
    fn chance(&mut self, chance: Chance) -> bool {
        self.below(Chance::WHOLE) < chance.parts()
    }
}

// A string, because many JSON readers lose the digits of large numbers.
impl Serialize for SeededDice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{:032x}", self.0.state()))
    }
}

impl<'de> Deserialize<'de> for SeededDice {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let digits = String::deserialize(deserializer)?;
        match u128::from_str_radix(&digits, 16) {
            Ok(state) if state % 2 == 1 => Ok(Self(Pcg64Mcg::new(state))),
            _ => Err(de::Error::custom("this is not a state of the dice")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::loaded::LoadedDice;

    #[test]
    fn the_stream_is_pinned() {
        let rolls = |mut dice: SeededDice| [(); 6].map(|()| dice.below(1000));
        assert_eq!(rolls(SeededDice::new(0)), [807, 819, 88, 399, 116, 704]);
        assert_eq!(rolls(SeededDice::new(u64::MAX)), [404, 272, 199, 519, 132, 19]);
        assert_eq!(rolls(SeededDice::stream(42, 1)), [539, 271, 870, 613, 262, 193]);
    }

    #[test]
    fn stored_dice_roll_on_from_where_they_were() {
        let mut dice = SeededDice::new(3);
        dice.below(6);
        let stored = serde_json::to_string(&dice).unwrap();
        let mut restored: SeededDice = serde_json::from_str(&stored).unwrap();
        assert_eq!(restored.below(1 << 30), dice.below(1 << 30));
    }

    #[test]
    fn weights_share_out_the_rolls() {
        let pick = |roll| weighted(&mut LoadedDice::new([roll]), [2, 0, 1].into_iter());
        assert_eq!([0, 1, 2].map(pick), [0, 0, 2]);
    }
}
