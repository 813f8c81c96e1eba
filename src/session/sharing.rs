//! The reply to `share`, and whatever else there is to send a friend.

use super::{Event, Notice, Session};
use crate::engine::dialogue::ToPaste;
use crate::engine::event::Tone;
use crate::games::ranch::position::Subject;

fn dare(code: &str) -> ToPaste {
    let dare = match Subject::of(code) {
        Ok(Subject::Team) => "can your team beat mine?",
        _ => "can you win this fight?",
    };
    ToPaste::invitation(dare, &format!("grimling battle {code}"))
}

impl Session {
    /// The game's own lines for a friend, or else its code, or else its seed.
    pub fn to_paste(&self) -> Option<ToPaste> {
        let (run, game) = self.playing().map(|run| (run, run.game()))?;
        let seeded = || {
            let command = format!("grimling {} --seed {}", game.id(), run.seed());
            game.is_saved().then(|| ToPaste::invitation(game.title(), &command))
        };
        run.to_paste().or_else(|| Some(dare(&run.share()?))).or_else(seeded)
    }
}

pub(super) fn reply(code: Option<String>) -> Event {
    let Some(code) = code else {
        let text = "There is nothing to share here. In a ranch fight, share gives its code, and at home your team's.";
        return Event::of(Notice::Note, Tone::Note, text);
    };
    let purpose = match Subject::of(&code) {
        Ok(Subject::Team) => {
            "To fight your team with theirs, a friend runs grimling battle with its code:"
        }
        _ => "To play this fight as it stands, run grimling battle with its code:",
    };
    let text = format!("{purpose}\n{code}");
    Event::of(Notice::Share { code, purpose }, Tone::Note, text)
}
