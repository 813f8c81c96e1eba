//! A way of playing on that the search has really found, and how two of them compare.

use super::worth::Scale;
use crate::games::ranch::battle::{Action, Side, Spent, State};
use crate::lab::odds::TIE;

/// Worths that are nearer than this differ only by rounding.
const SAME_WORTH: f64 = 1e-6;

/// What play is judged by: the chance of winning, and only then the worth that it can expect to keep.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Value {
    pub chance: f64,
    pub worth: f64,
}

impl Value {
    pub fn beats(self, other: Self) -> bool {
        let lead = self.chance - other.chance;
        lead > TIE || lead >= -TIE && self.worth > other.worth + SAME_WORTH
    }

    pub fn max(self, other: Self) -> Self {
        match self.chance - other.chance {
            lead if lead > TIE => self,
            lead if lead < -TIE => other,
            _ => Self { chance: self.chance.max(other.chance), worth: self.worth.max(other.worth) },
        }
    }

    pub fn plus(self, times: f64, other: Self) -> Self {
        Self { chance: self.chance + times * other.chance, worth: self.worth + times * other.worth }
    }
}

/// Wherever it has found no way on, it counts the battle as lost.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Line {
    pub value: Value,
    /// No roll of the dice spoils it.
    pub is_certain: bool,
    /// With the worst luck.
    pub turns: u16,
    /// What the team can expect to end with, counting a loss as none.
    pub health: f64,
    pub mp: f64,
    /// On a likely way to the win.
    pub spent: Spent,
    /// Whether luck changes what a win keeps.
    pub varies: bool,
}

impl Line {
    /// One to which the ways of its first action are yet to be added.
    pub fn begun() -> Self {
        Self { is_certain: true, ..Self::default() }
    }

    /// Of a battle that has just been won.
    pub fn won(state: &State, scale: &Scale<'_>) -> Self {
        let team = &state[Side::Player];
        let standing = || team.health.into_iter().zip(team.mp).filter(|(health, _)| *health > 0);
        Self {
            value: Value { chance: 1.0, worth: scale.kept(state) },
            is_certain: true,
            turns: 0,
            health: standing().map(|(health, _)| f64::from(health)).sum(),
            mp: standing().map(|(_, mp)| f64::from(mp)).sum(),
            spent: state.spent,
            varies: false,
        }
    }

    /// An action, with the line after each way that it can go, and the chance of that.
    pub fn after(action: Action, ways: impl Iterator<Item = (f64, Self)>) -> Self {
        let mut whole = Self::begun();
        ways.for_each(|(chance, line)| whole.add(action, chance, &line));
        whole
    }

    /// Takes in another way that its first action can go.
    #[inline]
    pub fn add(&mut self, action: Action, chance: f64, line: &Self) {
        self.is_certain &= line.is_certain;
        if line.value.chance == 0.0 {
            return;
        }
        let (so_far, more) = (self.value, Value::default().plus(chance, line.value));
        let gap = more.worth * so_far.chance - so_far.worth * more.chance;
        self.varies |= line.varies || gap.abs() > SAME_WORTH * so_far.chance * more.chance;
        self.value = so_far.plus(1.0, more);
        self.turns = self.turns.max(line.turns + u16::from(!matches!(action, Action::Replace(_))));
        self.health += chance * line.health;
        self.mp += chance * line.mp;
        if more.chance > so_far.chance {
            self.spent = line.spent;
        }
    }

    /// Of two that are worth the same, the quicker is better.
    pub fn beats(&self, other: &Self) -> bool {
        if self.is_certain != other.is_certain {
            return self.is_certain;
        }
        self.value.beats(other.value) || !other.value.beats(self.value) && self.turns < other.turns
    }
}
