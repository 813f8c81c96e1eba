//! How many positions each stage of a search may look at.

/// Every position is kept, and this many take about 2 GiB.
const MOST_POSITIONS: usize = 8_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    pub(super) proof: usize,
    pub(super) chance: usize,
    pub(super) worth: usize,
    pub(super) every_line: usize,
}

impl Budget {
    /// What a hint may look at.
    pub const USUAL: usize = 80_000;

    pub const fn of(positions: usize) -> Self {
        let all = if positions < MOST_POSITIONS { positions } else { MOST_POSITIONS };
        let (proof, chance, worth) = (all.div_ceil(10), all / 16, all / 40);
        Self { proof, chance, worth, every_line: all - proof - chance - worth }
    }

    /// The same wins and much the same lower bounds, with less time spent on ruling wins out, and
    /// none on what they keep. Of several certain wins, the quickest is then the best.
    pub const fn brisk(self) -> Self {
        Self { worth: 0, every_line: self.every_line / 8, ..self }
    }

    /// The same wins, and no time spent on any other chance.
    pub const fn for_wins_only(self) -> Self {
        Self { chance: 0, worth: 0, every_line: 0, ..self }
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::of(Self::USUAL)
    }
}
