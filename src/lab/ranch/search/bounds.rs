//! What is proved of a chance.

use crate::lab::odds::TIE;

/// Proved limits of a chance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub low: f64,
    pub high: f64,
}

impl Bounds {
    pub const UNKNOWN: Self = Self { low: 0.0, high: 1.0 };
    pub const CERTAIN: Self = Self { low: 1.0, high: 1.0 };
    pub const LOST: Self = Self { low: 0.0, high: 0.0 };

    pub fn exactly(chance: f64) -> Self {
        Self { low: chance, high: chance }
    }

    pub fn is_exact(self) -> bool {
        self.high - self.low <= TIE
    }

    /// Whether every line wins, even if only a later stage than `proof` has shown it.
    pub fn is_won_every_way(self) -> bool {
        self.low >= super::NEARLY_CERTAIN
    }

    /// With another outcome added, which has this chance.
    pub fn plus(self, chance: f64, other: Self) -> Self {
        Self {
            low: (self.low + chance * other.low).min(1.0),
            high: (self.high + chance * other.high).min(1.0),
        }
    }

    /// What two proofs about the same chance give together.
    pub fn and(self, other: Self) -> Self {
        let low = self.low.max(other.low);
        Self { low, high: self.high.min(other.high).max(low) }
    }

    /// The bounds of choosing the best of several.
    pub fn best_of(all: impl IntoIterator<Item = Self>) -> Self {
        all.into_iter().fold(Self::LOST, |best, one| Self {
            low: best.low.max(one.low),
            high: best.high.max(one.high),
        })
    }
}

impl From<Bounds> for [f64; 2] {
    fn from(bounds: Bounds) -> Self {
        [bounds.low, bounds.high]
    }
}
