//! The reply to `share`.

use serde::Serialize;

use crate::engine::event::{Event, Tone};

#[derive(Debug, Serialize)]
pub struct Shared {
    pub code: String,
}

pub(super) fn reply(code: Option<String>) -> Event {
    let Some(code) = code else {
        let text = "There is nothing to share here. In a ranch fight, share gives its code.";
        return Event::new("note", Tone::Note, text);
    };
    let text =
        format!("To play this fight as it stands, run grimling battle with its code:\n{code}");
    Event::new("share", Tone::Note, text).about(Shared { code })
}
