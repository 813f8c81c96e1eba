//! The settled positions that the solver has asked for lately.
//!
//! Finding a position in the solver's table waits for memory three times running, which is most of
//! what a large game costs. Here it waits once, and a whole batch can wait together.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

const MOST_BYTES: usize = 16 << 20;
/// It grows after so many misses for each slot, so a game that seldom asks twice keeps it small.
const MISSES_TO_GROW: usize = 16;

/// A position and its chance in each slot, whose number is a power of two. The latest to come stays.
pub struct Recent<State> {
    slots: Vec<Option<(State, f64)>>,
    misses: usize,
}

impl<State> Default for Recent<State> {
    fn default() -> Self {
        Self { slots: Vec::from([None]), misses: 0 }
    }
}

#[inline]
pub fn hash_of(state: &impl Hash) -> usize {
    FxBuildHasher.hash_one(state) as usize
}

impl<State: Copy + Eq> Recent<State> {
    #[inline]
    fn slot(&self, hash: usize) -> &Option<(State, f64)> {
        &self.slots[hash & (self.slots.len() - 1)]
    }

    /// Reads each slot, in a loop too short for one read to wait for the last.
    #[inline]
    pub fn fetch(&self, hashes: impl Iterator<Item = usize>) {
        std::hint::black_box(hashes.filter(|&hash| self.slot(hash).is_some()).count());
    }

    #[inline]
    pub fn chance(&self, hash: usize, state: &State) -> Option<f64> {
        self.slot(hash).as_ref().filter(|(known, _)| known == state).map(|(_, chance)| *chance)
    }

    #[inline]
    pub fn keep(&mut self, hash: usize, state: State, chance: f64) {
        self.misses += 1;
        if self.misses > MISSES_TO_GROW * self.slots.len()
            && 4 * size_of_val(self.slots.as_slice()) <= MOST_BYTES
        {
            *self = Self { slots: vec![None; 4 * self.slots.len()], misses: 0 };
        }
        let place = hash & (self.slots.len() - 1);
        self.slots[place] = Some((state, chance));
    }
}
