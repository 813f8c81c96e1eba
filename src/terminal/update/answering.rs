//! Turns a line into a request, and asks again before a choice that replaces a saved game.

use std::mem::replace;

use crate::engine::prompt::{Answer, BACK, COMMANDS, Choice, Input, Prompt, Role};
use crate::stage::{Request, Topic};
use crate::terminal::model::{Awaited, Confirmation, Model};

const YES: usize = 0;
const NO: usize = 1;

impl Model {
    pub(super) fn is_command(&self, line: &str) -> bool {
        let word = line.trim().to_lowercase();
        COMMANDS.contains(&word.as_str()) && self.prompt().leaves_free(&word)
    }

    /// Answers with what is highlighted.
    pub(super) fn choose(&mut self) -> Option<Request> {
        self.submit(match &self.prompt().input {
            Input::Menu { .. } => (self.selected + 1).to_string(),
            Input::Number { min, .. } => (*min as usize + self.selected).to_string(),
            Input::Name { .. } => String::new(),
        })
    }

    pub(super) fn submit(&mut self, mut line: String) -> Option<Request> {
        self.typed.clear();
        (self.overlay, self.log.scrolled) = (None, 0);
        if let Some(asked) = self.confirmation.take() {
            line = self.confirm(asked, &line).or(self.is_command(&line).then_some(line))?;
        } else if self.ask_to_confirm(&line) {
            return None;
        }
        if self.is_command(&line) {
            let topic =
                Topic::ALL.into_iter().find(|it| line.trim().eq_ignore_ascii_case(it.word()));
            return Some(topic.map_or(Request::Answer(line), |topic| self.consult(topic, false)));
        }
        if let Ok(answer) = self.prompt().read(&line) {
            let back = self.prompt().option_for(Role::Back);
            self.is_going_back = back.is_some_and(|back| back.id == answer.to_line());
            self.chosen.insert(self.prompt().id, answer.to_line());
            self.make_way();
        }
        Some(Request::Answer(line))
    }

    pub(super) fn consult(&mut self, topic: Topic, is_quiet: bool) -> Request {
        self.questions += 1;
        self.coach.awaited = Some(Awaited { number: self.questions, topic, is_quiet, done: None });
        self.overlay.take_if(|_| !is_quiet);
        Request::Consult(topic, self.questions)
    }

    /// Puts the question if a line calls for it, and says whether it did.
    fn ask_to_confirm(&mut self, line: &str) -> bool {
        let Ok(Answer::Choice(place, _)) = self.prompt().read(line) else { return false };
        let choice = &self.prompt().choices()[place];
        if !choice.replaces {
            return false;
        }
        let choices = vec![
            Choice::new("yes", "Yes").detail(&choice.detail),
            Choice::new(BACK, "No").detail("leave the saved game as it is"),
        ];
        let text = format!("{}: replace your saved game?", choice.label);
        self.make_way();
        let prompt = replace(&mut self.showing.prompt, Prompt::menu("confirm", text, choices));
        (self.confirmation, self.selected) = (Some(Confirmation { prompt, place }), NO);
        true
    }

    /// Puts the session's prompt back, and gives the answer to it if the line was a yes.
    fn confirm(&mut self, asked: Confirmation, line: &str) -> Option<String> {
        let question = replace(&mut self.showing.prompt, asked.prompt);
        self.selected = asked.place;
        matches!(question.read(line), Ok(Answer::Choice(YES, _)))
            .then(|| self.prompt().choices()[asked.place].id.clone())
    }
}
