//! What a dialogue looks up outside its rules, such as a search's verdict. A recording keeps these,
//! so that a replay stays true when a later release would find something else.

use std::collections::VecDeque;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::event::to_json;

/// Those of one answer, in order.
#[derive(Debug, Default)]
pub struct Findings {
    recorded: VecDeque<Value>,
    is_replay: bool,
    pub made: Vec<Value>,
}

impl Findings {
    pub fn replaying(recorded: &[Value]) -> Self {
        Self { recorded: recorded.iter().cloned().collect(), is_replay: true, made: Vec::new() }
    }

    /// Whether this replays a release that did not yet look for the next finding, and so has to
    /// go on as that release did.
    pub fn is_next_unrecorded(&self) -> bool {
        self.is_replay && self.recorded.is_empty()
    }

    /// The recorded finding, if there is one and it is sound, and otherwise what `look` finds.
    pub fn find<T: Serialize + DeserializeOwned>(
        &mut self,
        is_sound: impl FnOnce(&T) -> bool,
        look: impl FnOnce() -> T,
    ) -> T {
        let recorded = self.recorded.pop_front().and_then(|value| T::deserialize(&value).ok());
        let found = recorded.filter(is_sound).unwrap_or_else(look);
        self.made.push(to_json(&found));
        found
    }
}
