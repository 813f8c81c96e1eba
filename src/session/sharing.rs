//! The reply to `share`, and whatever else there is to send a friend.

use super::run::Run;
use super::{Event, Notice, Session, modded};
use crate::engine::dialogue::{ToPaste, add_to_commands};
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
        let of_code = || Some(dare(&run.share()?));
        let mut found = match run.to_paste() {
            Some(own) if game.is_saved() => return Some(own),
            own => own.or_else(of_code),
        };
        let texts =
            found.iter_mut().flat_map(|it| [&mut it.lines].into_iter().chain(&mut it.in_emoji));
        add_mod(run, texts);
        found.or_else(seeded)
    }
}

/// Has each command in these bring the game's mod, if it has one.
pub(super) fn add_mod<'a>(run: &dyn Run, texts: impl Iterator<Item = &'a mut String>) {
    for text in texts {
        token(run).into_iter().for_each(|token| add_to_commands(text, &format!(" --mod {token}")));
    }
}

fn token(run: &dyn Run) -> Option<String> {
    run.rules().modded().map(modded::token)
}

pub(super) fn reply(run: Option<&dyn Run>) -> Event {
    let Some(code) = run.and_then(Run::share) else {
        let text = "There is nothing to share here. In a ranch fight, share gives its code, and at home your team's.";
        return Event::of(Notice::Note, Tone::Note, text);
    };
    let purpose = match Subject::of(&code) {
        Ok(Subject::Team) => {
            "To fight your team with theirs, a friend runs grimling battle with its code:"
        }
        _ => "To play this fight as it stands, run grimling battle with its code:",
    };
    let r#mod = run.and_then(token);
    let whole = r#mod.iter().fold(code.clone(), |code, token| format!("{code} --mod {token}"));
    let text = format!("{purpose}\n{whole}");
    Event::of(Notice::Share { code, r#mod, whole, purpose }, Tone::Note, text)
}
