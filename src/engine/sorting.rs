//! A stable sort that is compiled once, where the standard one is compiled again for each closure.
//! It allocates, so a search's inner loop keeps to the standard one.

use std::cmp::Ordering;

pub trait Sorting<T> {
    /// Each key is worked out once, in order.
    fn order_by<Key: Ord>(&mut self, key: impl FnMut(&T) -> Key);

    fn order_with(&mut self, compare: impl Fn(&T, &T) -> Ordering);
}

impl<T> Sorting<T> for [T] {
    fn order_by<Key: Ord>(&mut self, key: impl FnMut(&T) -> Key) {
        let keys = Vec::from_iter(self.iter().map(key));
        for (place, other) in swaps(keys.len(), &|a, b| keys[a].cmp(&keys[b])) {
            self.swap(place, other);
        }
    }

    fn order_with(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        for (place, other) in swaps(self.len(), &|a, b| compare(&self[a], &self[b])) {
            self.swap(place, other);
        }
    }
}

/// The swaps that put so many things in order, given how to compare those at two places.
fn swaps(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let mut sources = Vec::from_iter(0..length);
    sources.sort_by(|&a, &b| compare(a, b));
    for place in 0..length {
        // What stood at an earlier place has been swapped away from it by now.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources.into_iter().enumerate().collect()
}

#[test]
fn it_agrees_with_the_standard_sort() {
    use super::dice::{Dice, SeededDice};

    let mut dice = SeededDice::new(1);
    for length in 0..100 {
        let mut expected = Vec::from_iter((0..length).map(|place| (dice.below(8), place)));
        let (mut by_key, mut compared) = (expected.clone(), expected.clone());
        expected.sort_by_key(|it| it.0);
        by_key.order_by(|it| it.0);
        compared.order_with(|a, b| a.0.cmp(&b.0));
        assert_eq!([&by_key, &compared], [&expected; 2]);
    }
}
