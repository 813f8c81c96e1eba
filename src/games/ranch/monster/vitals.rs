//! The fighting core that monsters share with their keeper.

use serde::{Deserialize, Serialize};

use crate::engine::decimal::Decimal;
use crate::engine::dialogue::ensure;
use crate::games::ranch::rules::GrowthRules;

/// No level is higher, whatever the rules.
pub const TOP_LEVEL: u32 = 100;

/// Health or MP. Fractions of the full amount are kept, so that small gains add up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pool {
    left: u32,
    thousandths: u32,
}

impl Pool {
    const SCALE: u32 = Decimal::SCALE as u32;
    pub const MOST_FULL: u32 = 1_000_000;
    const MOST: u32 = Self::MOST_FULL * Self::SCALE;

    pub fn new(full: u32) -> Self {
        Self { left: full, thousandths: full * Self::SCALE }
    }

    /// So much of so much, if a pool can hold that.
    pub fn holding(left: u32, full: u32) -> Option<Self> {
        (left <= full && full <= Self::MOST_FULL).then(|| Self { left, ..Self::new(full) })
    }

    pub fn left(self) -> u32 {
        self.left
    }

    pub fn full(self) -> u32 {
        self.thousandths / Self::SCALE
    }

    /// The full amount, with its fraction.
    pub(super) fn thousandths(self) -> u32 {
        self.thousandths
    }

    pub fn set(&mut self, left: u32) {
        self.left = left.min(self.full());
    }

    /// Gives back a share of the full amount.
    pub fn restore(&mut self, share: Decimal) {
        self.set(self.left.saturating_add(share.some_of(self.full())));
    }

    /// Takes a share of the full amount, but leaves `floor` if there was that much.
    pub fn lose(&mut self, share: Decimal, floor: u32) {
        self.left = self.left.saturating_sub(share.some_of(self.full())).max(floor.min(self.left));
    }

    /// Raises the full amount, and what is left with it.
    pub(crate) fn grow(&mut self, thousandths: u32) {
        let before = self.full();
        self.thousandths = self.thousandths.saturating_add(thousandths).min(Self::MOST);
        self.left += self.full() - before;
    }

    pub(crate) fn is_sound(self) -> bool {
        self.thousandths <= Self::MOST && self.left <= self.full()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vitals {
    pub level: u32,
    pub experience: u32,
    pub health: Pool,
}

impl Vitals {
    pub fn new(growth: &GrowthRules) -> Self {
        Self { level: 1, experience: 0, health: Pool::new(growth.health) }
    }

    /// Adds experience, of which none is kept beyond the cap, and gives the level now due.
    pub(crate) fn earn(&mut self, amount: u32, cap: u32, growth: &GrowthRules) -> u32 {
        self.experience = self.experience.saturating_add(amount).min(growth.experience_for(cap));
        let due =
            (self.level..cap).find(|level| self.experience < growth.experience_for(level + 1));
        due.unwrap_or(cap)
    }

    pub(crate) fn check(&self, cap: u32, growth: &GrowthRules) -> Result<(), String> {
        ensure((1..=cap).contains(&self.level), "a level is outside its cap")?;
        ensure(self.experience == self.fitting_experience(cap, growth), "experience is astray")?;
        ensure(self.health.is_sound() && self.health.full() > 0, "health is out of range")
    }

    pub(crate) fn refit(&mut self, cap: u32, growth: &GrowthRules) {
        self.level = self.level.clamp(1, cap);
        self.experience = self.fitting_experience(cap, growth);
    }

    fn fitting_experience(&self, cap: u32, growth: &GrowthRules) -> u32 {
        let least = growth.experience_for(self.level);
        let most = if self.level < cap { growth.experience_for(self.level + 1) - 1 } else { least };
        self.experience.clamp(least, most)
    }
}
