//! A prompt whose choices each carry the command that they stand for.

use super::prompt::{Choice, Prompt};

pub struct Menu<Command> {
    pub prompt: Prompt,
    /// One for each of the prompt's choices.
    pub commands: Vec<Command>,
}

impl<Command> Menu<Command> {
    pub fn of(
        id: &'static str,
        text: impl Into<String>,
        entries: impl IntoIterator<Item = (Choice, Command)>,
    ) -> Self {
        let (choices, commands) = entries.into_iter().unzip();
        Self { prompt: Prompt::menu(id, text, choices), commands }
    }

    #[must_use]
    pub fn lasting(self) -> Self {
        Self { prompt: self.prompt.lasting(), ..self }
    }

    pub fn map<Outer>(self, wrap: impl FnMut(Command) -> Outer) -> Menu<Outer> {
        Menu { prompt: self.prompt, commands: self.commands.into_iter().map(wrap).collect() }
    }

    /// What may be chosen now.
    pub fn options(&self) -> impl Iterator<Item = (&Choice, &Command)> {
        self.prompt.choices().iter().zip(&self.commands).filter(|(choice, _)| choice.is_available())
    }
}

impl<Command> From<Prompt> for Menu<Command> {
    fn from(prompt: Prompt) -> Self {
        Self { prompt, commands: Vec::new() }
    }
}

/// The reason why a choice is unavailable, unless it is possible.
pub fn unless(is_possible: bool, reason: &str) -> Option<String> {
    (!is_possible).then(|| reason.to_owned())
}
