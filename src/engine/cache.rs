//! A memo of bounded size, in which a newcomer pushes out whatever had its place.
//!
//! A search mostly asks again for what it has just worked out, so this stays in the processor's
//! cache where a whole table would not.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

/// A key with a hash. Where that may decide how far a budget goes, it is the same on every platform.
pub trait Digest: Copy + Eq {
    fn digest(&self) -> u64;
}

#[inline]
pub fn digest(words: impl IntoIterator<Item = u64>) -> u64 {
    words
        .into_iter()
        .fold(0, |sum, word| (sum.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15))
}

/// A key by its `Hash`, for a cache that only saves time: this digest differs between platforms.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Hashed<Key>(pub Key);

impl<Key: Copy + Eq + Hash> Digest for Hashed<Key> {
    #[inline]
    fn digest(&self) -> u64 {
        digest([FxBuildHasher.hash_one(self.0)])
    }
}

pub struct Cache<Key, Value> {
    places: Vec<Option<(Key, Value)>>,
    most_places: usize,
    inserted: usize,
    grows_after: usize,
}

impl<Key: Digest, Value: Copy> Cache<Key, Value> {
    /// It starts small, and grows to 2 to the power of `bits` places.
    pub fn new(bits: u32) -> Self {
        Self { places: vec![None; 64], most_places: 1 << bits, inserted: 0, grows_after: 32 }
    }

    /// One that grows only once each place has been filled many times, so that it stays small
    /// where little is asked for twice.
    pub fn frugal(most_bytes: usize) -> Self {
        let bits = (most_bytes / size_of::<Option<(Key, Value)>>()).ilog2();
        Self { grows_after: 1024, ..Self::new(bits) }
    }

    #[inline]
    fn place(&self, digest: u64) -> usize {
        (digest >> (64 - self.places.len().trailing_zeros())) as usize
    }

    #[inline]
    pub fn get(&self, key: &Key) -> Option<Value> {
        self.get_by(key.digest(), key)
    }

    /// Reads each place, in a loop too short for one read to wait for the last.
    #[inline]
    pub fn fetch(&self, digests: impl Iterator<Item = u64>) {
        std::hint::black_box(digests.filter(|&it| self.places[self.place(it)].is_some()).count());
    }

    /// For a key whose digest is at hand.
    #[inline]
    pub fn get_by(&self, digest: u64, key: &Key) -> Option<Value> {
        self.places[self.place(digest)]
            .as_ref()
            .filter(|(held, _)| held == key)
            .map(|(_, value)| *value)
    }

    #[inline]
    pub fn insert(&mut self, key: Key, value: Value) -> Value {
        self.inserted += 1;
        if self.inserted > self.grows_after && self.places.len() < self.most_places {
            self.grows_after *= 4;
            let more = vec![None; (self.places.len() * 4).min(self.most_places)];
            for (key, value) in std::mem::replace(&mut self.places, more).into_iter().flatten() {
                let place = self.place(key.digest());
                self.places[place] = Some((key, value));
            }
        }
        let place = self.place(key.digest());
        self.places[place] = Some((key, value));
        value
    }
}
