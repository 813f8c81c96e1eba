//! Asks again before a choice that replaces a saved game.

use std::mem::replace;

use super::model::Model;
use crate::engine::prompt::{Answer, BACK, Choice, Prompt};
use crate::session::Replaces;

const YES: usize = 0;
const NO: usize = 1;

/// The session's prompt and the choice made at it, while the screen's own question is on show.
#[derive(Clone, Debug)]
pub struct Confirmation {
    prompt: Prompt,
    place: usize,
}

impl Model {
    /// Puts the question if a line calls for it, and says whether it did.
    pub(super) fn ask_to_confirm(&mut self, line: &str) -> bool {
        let Ok(Answer::Choice(place, _)) = self.prompt().read(line) else { return false };
        let choice = &self.prompt().choices()[place];
        if choice.preview.get::<Replaces>().is_none() {
            return false;
        }
        let choices = vec![
            Choice::new("yes", "Yes").detail(&choice.detail),
            Choice::new(BACK, "No").detail("leave the saved game as it is"),
        ];
        let text = format!("{}: replace your saved game?", choice.label);
        self.make_way();
        let prompt = replace(&mut self.state.prompt, Prompt::menu("confirm", text, choices));
        (self.confirmation, self.selected) = (Some(Confirmation { prompt, place }), NO);
        true
    }

    /// Puts the session's prompt back, and gives the answer to it if the line was a yes.
    pub(super) fn confirm(&mut self, asked: Confirmation, line: &str) -> Option<String> {
        let question = replace(&mut self.state.prompt, asked.prompt);
        self.selected = asked.place;
        matches!(question.read(line), Ok(Answer::Choice(YES, _)))
            .then(|| self.prompt().choices()[asked.place].id.clone())
    }
}
