//! The coach's figures, as the screen keeps them.

use crate::stage::{Badge, Odds, Outcome, Topic};

#[derive(Clone, Debug, Default)]
pub struct Coach {
    /// Whether the odds are to be shown at every prompt.
    pub is_on: bool,
    /// Whether the open prompt's odds have come.
    pub has_answered: bool,
    /// The latest question, until its advice comes. Advice on any other is out of date.
    pub awaited: Option<Awaited>,
    /// Whether the menu has a column of odds. It outlasts a hint, so that the menu holds still.
    pub has_column: bool,
    pub odds: Option<Odds>,
}

#[derive(Clone, Copy, Debug)]
pub struct Awaited {
    pub number: u64,
    pub topic: Topic,
    /// The player did not ask for it in words or by key.
    pub is_quiet: bool,
    /// The share of a long review that is done.
    pub done: Option<f64>,
}

/// The latest fight's mark, from when it is due until it has been seen.
#[derive(Clone, Debug, Default)]
pub struct Marker {
    pub is_due: bool,
    pub badge: Option<Badge>,
    /// How many more prompts it stays for.
    pub prompts_left: u8,
}

impl Coach {
    pub fn for_next_prompt(&self) -> Self {
        Self { is_on: self.is_on, has_column: self.is_on && self.has_column, ..Self::default() }
    }

    pub fn is_best(&self, option: &str) -> bool {
        self.odds.as_ref().is_some_and(|odds| odds.best == option)
    }

    pub fn outcome(&self, option: &str) -> Option<&Outcome> {
        self.odds.as_ref()?.outcomes.iter().find(|outcome| outcome.option == option)
    }

    pub fn figure(&self, option: &str) -> Option<&String> {
        self.odds.as_ref()?.figures.get(option)
    }
}
