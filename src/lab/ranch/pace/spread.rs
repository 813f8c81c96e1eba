//! Counts that can be summed over campaigns in any order.

use std::collections::BTreeMap;
use std::iter::Sum;
use std::ops::AddAssign;

use serde::{Serialize, Serializer};
use serde_json::json;

use crate::engine::text::percent;
use crate::games::ranch::battle::Ending;
use crate::lab::estimate::Sample;

/// How often each value came up.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Spread(BTreeMap<u64, u64>);

impl Spread {
    pub(crate) fn add(&mut self, value: impl Into<u64>) {
        *self.0.entry(value.into()).or_default() += 1;
    }

    pub(super) fn add_first(&mut self, value: u32) {
        if self.0.is_empty() {
            self.add(value);
        }
    }

    pub fn count(&self) -> u64 {
        self.0.values().sum()
    }

    /// How many were no greater than this.
    pub fn up_to(&self, most: u64) -> u64 {
        self.0.range(..=most).map(|(_, times)| times).sum()
    }

    /// One game's values, towards their mean.
    pub(crate) fn sample(&self) -> Sample {
        Sample::of_game(self.0.iter().map(|(value, times)| value * times).sum(), self.count())
    }

    /// The value that so many percent did not exceed.
    pub fn at(&self, percent: u64) -> Option<u64> {
        self.nth((self.count() * percent).div_ceil(100))
    }

    /// Counting from the least, and from 1.
    pub fn nth(&self, wanted: u64) -> Option<u64> {
        let mut seen: u64 = 0;
        let reached = self.0.iter().find(|(_, times)| {
            seen += **times;
            seen >= wanted
        });
        reached.map(|(value, _)| *value)
    }

    pub(crate) fn describe(&self) -> String {
        self.describe_in("")
    }

    pub(crate) fn describe_in(&self, unit: &str) -> String {
        match [5, 50, 95].map(|percent| self.at(percent)) {
            [Some(low), Some(median), Some(high)] => {
                format!("median {median}{unit} (90% from {low} to {high}{unit})")
            }
            _ => "never".into(),
        }
    }
}

impl AddAssign for Spread {
    fn add_assign(&mut self, other: Self) {
        other.0.into_iter().for_each(|(value, times)| *self.0.entry(value).or_default() += times);
    }
}

impl Serialize for Spread {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [p5, median, p95, max] = [5, 50, 95, 100].map(|percent| self.at(percent));
        json!({ "count": self.count(), "p5": p5, "median": median, "p95": p95, "max": max })
            .serialize(serializer)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Score {
    pub won: u64,
    pub lost: u64,
}

impl Score {
    pub(super) fn of(outcome: Ending) -> Self {
        Self { won: outcome.is_won().into(), lost: (outcome == Ending::Lost).into() }
    }

    pub(super) fn sample(self, part: u64) -> Sample {
        Sample::of_game(part, self.won + self.lost)
    }
}

impl AddAssign for Score {
    fn add_assign(&mut self, other: Self) {
        *self = Self { won: self.won + other.won, lost: self.lost + other.lost };
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        let mut sum = Self::default();
        scores.for_each(|score| sum += score);
        sum
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Share {
    pub count: u64,
    pub of: u64,
}

impl Share {
    pub(crate) fn note(&mut self, counts: bool) {
        *self += Self { count: counts.into(), of: 1 };
    }

    pub(crate) fn describe(self) -> String {
        let Self { count, of } = self;
        format!("{count} of {of} ({})", percent(count as f64 / of.max(1) as f64))
    }
}

impl AddAssign for Share {
    fn add_assign(&mut self, other: Self) {
        *self = Self { count: self.count + other.count, of: self.of + other.of };
    }
}
