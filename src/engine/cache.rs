//! A memo of bounded size, in which a newcomer pushes out whatever had its place.
//!
//! A search mostly asks again for what it has just worked out, so this stays in the processor's
//! cache where a whole table would not.

/// A key with a hash that is the same on every platform, since it may decide how far a budget goes.
pub trait Digest: Copy + Eq {
    fn digest(&self) -> u64;
}

#[inline]
pub fn digest(words: impl IntoIterator<Item = u64>) -> u64 {
    words
        .into_iter()
        .fold(0, |sum, word| (sum.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15))
}

pub struct Cache<Key, Value> {
    places: Vec<Option<(Key, Value)>>,
    most_places: usize,
    inserted: usize,
}

impl<Key: Digest, Value: Copy> Cache<Key, Value> {
    /// It starts small, and grows to 2 to the power of `bits` places.
    pub fn new(bits: u32) -> Self {
        Self { places: vec![None; 64], most_places: 1 << bits, inserted: 0 }
    }

    #[inline]
    fn place(&self, key: &Key) -> usize {
        (key.digest() >> (64 - self.places.len().trailing_zeros())) as usize
    }

    #[inline]
    pub fn get(&self, key: &Key) -> Option<Value> {
        self.places[self.place(key)]
            .as_ref()
            .filter(|(held, _)| held == key)
            .map(|(_, value)| *value)
    }

    #[inline]
    pub fn insert(&mut self, key: Key, value: Value) -> Value {
        self.inserted += 1;
        if self.inserted > self.places.len() / 2 && self.places.len() < self.most_places {
            let more = vec![None; (self.places.len() * 4).min(self.most_places)];
            for (key, value) in std::mem::replace(&mut self.places, more).into_iter().flatten() {
                let place = self.place(&key);
                self.places[place] = Some((key, value));
            }
        }
        let place = self.place(&key);
        self.places[place] = Some((key, value));
        value
    }
}
