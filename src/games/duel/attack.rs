//! What an attack does with the power rolled.

use super::fighter_rules::AttackRules;
use crate::engine::chance::Chance;
use crate::engine::decimal::Decimal;

/// An attack's place among its fighter's.
pub type AttackIndex = usize;

const USUAL_CRIT: Decimal = Decimal(2 * Decimal::ONE.0);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attack {
    pub damage: Decimal,
    pub heal: Decimal,
    pub stuns: bool,
    pub is_limited: bool,
    pub extras: Extras,
    /// `damage` and `heal` again.
    pub(super) multiples: [Multiple; 2],
}

/// All that the duel's fast solver does not know. See [`AttackRules`] for what each means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extras {
    pub blows: u32,
    pub hit_chance: Chance,
    pub crit_chance: Chance,
    pub crit_damage: Decimal,
    pub pierces: bool,
    pub cures: bool,
    pub poison: u8,
    pub steals: bool,
    pub stance: Stance,
}

/// What an attack leaves its user with, until the user's next action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stance {
    pub guard: Decimal,
    pub counter: Decimal,
    pub boost: Decimal,
}

impl Stance {
    pub const NONE: Self =
        Self { guard: Decimal::ZERO, counter: Decimal::ZERO, boost: Decimal::ONE };
}

impl Extras {
    pub const NONE: Self = Self {
        blows: 1,
        hit_chance: Chance::ALWAYS,
        crit_chance: Chance::NEVER,
        crit_damage: USUAL_CRIT,
        pierces: false,
        cures: false,
        poison: 0,
        steals: false,
        stance: Stance::NONE,
    };
}

impl Default for Extras {
    fn default() -> Self {
        Self::NONE
    }
}

/// A multiple in 32 binary places. It gives what [`Decimal::some_of`] does for any power under 4
/// million, without the division that simulation would wait for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Multiple(u64);

impl Multiple {
    const HALF: u64 = 1 << 31;

    fn new(multiple: Decimal) -> Self {
        Self((multiple.parts() << 32).div_ceil(Decimal::SCALE))
    }

    #[inline(always)]
    fn some_of(self, power: u32) -> u32 {
        let exact = self.0 * u64::from(power);
        ((exact + Self::HALF) >> 32) as u32 + u32::from((1..Self::HALF).contains(&exact))
    }
}

impl Attack {
    pub fn new(rules: &AttackRules) -> Self {
        // Without `..`, so that a new key cannot be forgotten.
        let AttackRules {
            damage,
            blows,
            hit_chance,
            crit_chance,
            crit_damage,
            pierces,
            heal,
            cures,
            stuns,
            poison,
            steals,
            guard,
            counter,
            boost,
            uses,
            name: _,
            player_level: _,
            monster_level: _,
        } = *rules;
        let usual = Extras::NONE;
        let extras = Extras {
            blows: blows.unwrap_or(usual.blows),
            hit_chance: hit_chance.unwrap_or(usual.hit_chance),
            crit_chance: crit_chance.unwrap_or(usual.crit_chance),
            crit_damage: crit_damage.unwrap_or(usual.crit_damage),
            pierces,
            cures,
            poison,
            steals,
            stance: Stance { guard, counter, boost: boost.unwrap_or(usual.stance.boost) },
        };
        let multiples = [damage, heal].map(Multiple::new);
        Self { damage, heal, stuns, is_limited: uses.is_some(), extras, multiples }
    }

    /// One blow's, before anything changes it.
    #[inline(always)]
    pub fn damage(&self, power: u32) -> u32 {
        self.multiples[0].some_of(power)
    }

    #[inline(always)]
    pub fn heal(&self, power: u32) -> u32 {
        self.multiples[1].some_of(power)
    }

    #[inline(always)]
    pub fn hits(&self) -> bool {
        self.damage > Decimal::ZERO
    }

    #[inline(always)]
    pub fn heals(&self) -> bool {
        self.heal > Decimal::ZERO
    }

    /// Whether it does anything to the target.
    #[inline(always)]
    pub fn is_aimed(&self) -> bool {
        self.hits() || self.has_sting()
    }

    /// Whether it does anything to the target but damage.
    #[inline(always)]
    pub fn has_sting(&self) -> bool {
        self.stuns || self.extras.poison > 0 || self.extras.steals
    }

    #[inline(always)]
    pub fn has_stance(&self) -> bool {
        self.extras.stance != Stance::NONE
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_multiple_rounds_as_its_decimal_does() {
        for decimal in (0..=3000).chain(99_000..=100_000).map(Decimal) {
            for power in (0..=40).chain([250, 499, 500, 501, 199_500, 3_999_499, 3_999_500]) {
                let found = Multiple::new(decimal).some_of(power);
                assert_eq!(found, decimal.some_of(power), "{decimal} of {power}");
            }
        }
    }
}
