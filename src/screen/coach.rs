//! The coach's figures, as the screen keeps them.

use serde_json::Value;

use crate::engine::event::Event;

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
    pub hint: Option<Event>,
}

#[derive(Clone, Copy, Debug)]
pub struct Awaited {
    pub number: u64,
    pub word: &'static str,
    /// The player did not ask for it in words or by key.
    pub is_quiet: bool,
}

impl Coach {
    pub fn take(&mut self, hint: Event) {
        self.hint = Some(hint);
        let chances = self.field("options").and_then(Value::as_object);
        self.has_column = chances.is_some_and(|chances| chances.len() > 1);
    }

    pub fn for_next_prompt(&self) -> Self {
        Self { is_on: self.is_on, has_column: self.is_on && self.has_column, ..Self::default() }
    }

    pub fn is_best(&self, id: &str) -> bool {
        self.field("best").is_some_and(|best| best == id)
    }

    pub fn chance(&self, id: &str) -> Option<f64> {
        self.field("options")?.get(id)?.as_f64()
    }

    pub fn is_exact(&self) -> bool {
        self.field("exact").is_some_and(|exact| exact == true)
    }

    fn field(&self, name: &str) -> Option<&Value> {
        self.hint.as_ref()?.fields.get(name)
    }
}

/// A review's chance of winning after each turn, from before the first.
pub fn chart(review: &Event) -> Vec<(u64, f64)> {
    let points = review.fields.get("chart").and_then(Value::as_array).into_iter().flatten();
    points.filter_map(|point| Some((point["turn"].as_u64()?, point["chance"].as_f64()?))).collect()
}

/// The turn that a review's `swing` or `costliest` names.
pub fn marked_turn(review: &Event, mark: &str) -> Option<u64> {
    review.fields.get(mark)?.get("turn")?.as_u64()
}
