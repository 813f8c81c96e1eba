//! The days on which a daily was done.

use serde::{Deserialize, Serialize};

use crate::engine::day::Day;

/// Past so many, the earliest is dropped, unless it is the longest.
const MOST_STREAKS: usize = 100;

/// Days in a row.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Streak {
    pub last: Day,
    pub length: u32,
}

/// Days may be added in any order, so one under a wrong clock spoils no other.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Streaks(Vec<Streak>);

impl Streak {
    /// The ordinals of its first day, and of the day after its last.
    fn span(self) -> (i64, i64) {
        let after = i64::from(self.last.ordinal()) + 1;
        (after - i64::from(self.length), after)
    }
}

impl Streaks {
    pub fn add(&mut self, mut new: Streak) {
        self.0.retain(|old| {
            let ((first, after), (old_first, old_after)) = (new.span(), old.span());
            let is_apart = after < old_first || old_after < first;
            if !is_apart {
                let length = after.max(old_after) - first.min(old_first);
                let length = length.try_into().unwrap_or(u32::MAX);
                new = Streak { last: new.last.max(old.last), length };
            }
            is_apart
        });
        self.0.push(new);
        if self.0.len() > MOST_STREAKS {
            self.0.remove(usize::from(self.0[0].length == self.best()));
        }
    }

    /// Its length as of a day that was done.
    pub fn up_to(&self, day: Day) -> Option<u32> {
        self.length_at(day.ordinal().into())
    }

    /// A streak stands until a whole day has been missed.
    pub fn standing_on(&self, today: Day) -> u32 {
        self.up_to(today).or(self.length_at(i64::from(today.ordinal()) - 1)).unwrap_or(0)
    }

    pub fn best(&self) -> u32 {
        self.0.iter().map(|streak| streak.length).max().unwrap_or(0)
    }

    fn length_at(&self, ordinal: i64) -> Option<u32> {
        let mut spans = self.0.iter().map(|streak| streak.span());
        let (first, _) = spans.find(|&(first, after)| (first..after).contains(&ordinal))?;
        Some((ordinal - first + 1) as u32)
    }
}

/// Whether a daily that was begun on its day has been finished in time: midnight may pass once.
pub fn is_in_time(day: Day, ended: Option<Day>) -> bool {
    ended.is_some_and(|ended| (0..=1).contains(&(ended.ordinal() - day.ordinal())))
}
