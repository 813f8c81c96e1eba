//! A player's lifetime figures in one game.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::text::excerpt;

/// Figures by name, such as `fights_won`. The name, with spaces, is also its label.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Records(IndexMap<String, u64>);

impl Records {
    /// Adds one to a tally.
    pub fn count(&mut self, name: &str) {
        let tally = self.0.entry(name.to_owned()).or_default();
        *tally = tally.saturating_add(1);
    }

    /// Keeps the highest value ever reached.
    pub fn best(&mut self, name: &str, value: u64) {
        let best = self.0.entry(name.to_owned()).or_default();
        *best = value.max(*best);
    }

    /// Each figure with its label.
    pub fn labelled(&self) -> impl Iterator<Item = (String, u64)> {
        self.0.iter().map(|(name, value)| (excerpt(name).replace('_', " "), *value))
    }

    /// "fights won 3, highest level 2", or nothing before the first record.
    pub fn describe(&self) -> String {
        let described = self.labelled().map(|(label, value)| format!("{label} {value}"));
        described.collect::<Vec<String>>().join(", ")
    }
}
