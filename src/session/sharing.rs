//! The reply to `share`.

use serde::Serialize;

use crate::engine::event::{Event, Tone};
use crate::games::ranch::position::Subject;

#[derive(Debug, Serialize)]
pub struct Shared {
    pub code: String,
}

pub(super) fn reply(code: Option<String>) -> Event {
    let Some(code) = code else {
        let text = "There is nothing to share here. In a ranch fight, share gives its code, and at home your team's.";
        return Event::new("note", Tone::Note, text);
    };
    let purpose = match Subject::of(&code) {
        Ok(Subject::Team) => {
            "To fight your team with theirs, a friend runs grimling battle with its code:"
        }
        _ => "To play this fight as it stands, run grimling battle with its code:",
    };
    let text = format!("{purpose}\n{code}");
    Event::new("share", Tone::Note, text).about(Shared { code })
}
