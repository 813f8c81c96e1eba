//! A player's lifetime figures in one game.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::text::excerpt;

/// Figures by name, such as `fights_won`. The name, with spaces, is also its label.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Records {
    #[serde(flatten)]
    figures: IndexMap<String, u64>,
    /// How often each thing that the game collects has been got, by its page.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    book: BTreeMap<String, u64>,
}

impl Records {
    /// Adds one to a tally.
    pub fn count(&mut self, name: &str) {
        let tally = self.figures.entry(name.to_owned()).or_default();
        *tally = tally.saturating_add(1);
    }

    /// Keeps the highest value ever reached.
    pub fn best(&mut self, name: &str, value: u64) {
        let best = self.figures.entry(name.to_owned()).or_default();
        *best = value.max(*best);
    }

    pub fn get(&self, name: &str) -> Option<u64> {
        self.figures.get(name).copied()
    }

    pub fn set(&mut self, name: &str, value: u64) {
        self.figures.insert(name.to_owned(), value);
    }

    /// Without the book.
    pub fn figures(&self) -> Self {
        Self { figures: self.figures.clone(), ..Self::default() }
    }

    /// Adds one to a page of the book, and says whether the page is new.
    pub fn enter_in_book(&mut self, page: String) -> bool {
        let times = self.book.entry(page).or_default();
        *times = times.saturating_add(1);
        *times == 1
    }

    pub fn book(&self) -> &BTreeMap<String, u64> {
        &self.book
    }

    /// "fights won 3, highest level 2", or nothing before the first record.
    pub fn describe(&self) -> String {
        let label = |name: &str| excerpt(name).replace('_', " ");
        let described = self.figures.iter().map(|(name, value)| format!("{} {value}", label(name)));
        described.collect::<Vec<String>>().join(", ")
    }
}
