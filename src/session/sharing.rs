//! The reply to `share`, and whatever else there is to send a friend.

use serde::Serialize;

use super::{Place, Session, View};
use crate::engine::event::{Event, Tone};
use crate::games::ranch::position::Subject;
use crate::games::ranch::skirmish::ChallengeEnd;

#[derive(Debug, Serialize)]
pub struct Shared {
    pub code: String,
}

impl Shared {
    /// Lines to paste, which end in a command.
    pub fn invitation(&self) -> String {
        let dare = match Subject::of(&self.code) {
            Ok(Subject::Team) => "can your team beat mine?",
            _ => "can you win this fight?",
        };
        format!("Grimling: {dare}\ngrimling battle {}", self.code)
    }
}

impl Session {
    /// The lines that tell a friend how it went, if something is over. `events` led to the prompt.
    pub fn result_to_share(&self, events: &[Event]) -> Option<String> {
        let told = events.iter().filter(|_| self.is_playing()).find_map(|event| match event.kind {
            "run_end" => Some(event.fields().get("share")?.as_str()?.to_owned()),
            _ => event.fact::<ChallengeEnd>().map(|_| event.text.clone()),
        });
        told.or_else(|| match self.is_playing().then(|| self.view())? {
            View::Puzzle(view) => Some(view.solved?.share),
            View::Climb(view) => Some(view.end?.share),
            _ => None,
        })
    }

    /// Lines that ask a friend to the fight or the team on show, or else to the game.
    pub fn invitation(&self) -> Option<String> {
        let Place::Playing(game, run) = &self.place else { return None };
        if let Some(code) = run.share() {
            return Some(Shared { code }.invitation());
        }
        // A seed says nothing of a game that a day may have picked.
        let seed = (!game.has_flag("day")).then(|| format!(" --seed {}", run.seed()));
        let command = format!("grimling {}{}", game.id(), seed.unwrap_or_default());
        game.is_saved().then(|| format!("Grimling, {}\n{command}", game.title()))
    }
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
