//! A question for the player.

mod answer;

use std::sync::Arc;

use serde::Serialize;
use serde_json::json;

pub use self::answer::{Answer, Refusal};
use super::figures::Figures;
use super::preview::{Fields, Preview};
use super::wordless::worded;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Prompt {
    pub id: &'static str,
    pub text: String,
    pub input: Input,
    /// For a question of set-up, the answer that a front end may give for the player.
    #[serde(skip)]
    pub usual_answer: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Input {
    /// A choice's number is its place here, from 1, whether or not it is available.
    Menu {
        choices: Vec<Choice>,
    },
    Number {
        min: u32,
        max: u32,
    },
    /// Free text. An empty line gives the default.
    Name {
        default: String,
        /// Whether menus will list it, so that it is typed as an answer later.
        is_label: bool,
    },
}

/// The words that work at every prompt.
pub const COMMANDS: [&str; 6] = ["quit", "help", "status", "hint", "review", "share"];

/// The id of the choice that leaves a menu without doing anything. Esc picks it.
pub const BACK: &str = "back";

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choice {
    /// In lower case, and never a bare number.
    pub id: String,
    pub label: String,
    /// What choosing it would do, in a few words.
    pub detail: String,
    /// Why it cannot be chosen now. It reads after "Label is": "spent", "locked until level 3".
    /// What follows a colon is left out where room is short.
    pub unavailable: Option<String>,
    /// What a renderer shows of it.
    pub figures: Figures,
    pub role: Option<Role>,
    /// Names a drawing that stands for it.
    pub art: Option<String>,
    /// It was the choice last time, so a front end may offer it again.
    pub is_usual: bool,
    /// It replaces a saved game, so a front end makes sure.
    pub replaces: bool,
    /// It cannot be taken back, so a front end that is tapped has it confirmed.
    pub is_lasting: bool,
    /// What it would mark or spoil, to be said first.
    pub warning: Option<&'static str>,
    #[serde(skip)]
    pub preview: Preview,
    /// Another word that is read as this one, such as the id of a twin that is not listed.
    #[serde(skip)]
    pub stands_for: Option<String>,
}

/// What a choice is for, so that a front end can lay out a fight without reading ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// An attack or a tool.
    Move,
    /// Plays on with no choice of move.
    Finish,
    Catch,
    Flee,
    /// Opens the bench.
    Switch,
    Bag,
    Help,
    Leave,
    Back,
}

impl Choice {
    pub fn new(id: impl Into<String>, label: impl Into<String>) -> Self {
        let id: String = id.into();
        Self {
            role: (id == BACK).then_some(Role::Back),
            id,
            label: label.into(),
            ..Self::default()
        }
    }

    #[must_use]
    pub fn detail(mut self, detail: impl Into<String>) -> Self {
        self.detail = detail.into();
        self
    }

    /// Gives it figures, and a detail that says them.
    #[must_use]
    pub fn figures(self, figures: Figures) -> Self {
        Self { detail: worded(|| figures.in_words()), figures, ..self }
    }

    #[must_use]
    pub fn unavailable(mut self, reason: Option<String>) -> Self {
        self.unavailable = reason;
        self
    }

    #[must_use]
    pub fn with_fields(mut self, fields: impl Fields) -> Self {
        self.preview.0.push(Arc::new(fields));
        self
    }

    #[must_use]
    pub fn role(self, role: Role) -> Self {
        Self { role: Some(role), ..self }
    }

    #[must_use]
    pub fn art(self, art: impl Into<String>) -> Self {
        Self { art: Some(art.into()), ..self }
    }

    #[must_use]
    pub fn usual(self) -> Self {
        Self { is_usual: true, ..self }.with("usual", true)
    }

    #[must_use]
    pub fn replacing(self) -> Self {
        Self { replaces: true, ..self }.lasting().with("replaces", true)
    }

    #[must_use]
    pub fn lasting(self) -> Self {
        Self { is_lasting: true, ..self }
    }

    #[must_use]
    pub fn warning(self, warning: Option<&'static str>) -> Self {
        Self { warning, ..self }
    }

    /// Adds a figure that only scripts read.
    #[must_use]
    pub fn with(self, name: &str, value: impl Serialize) -> Self {
        self.with_fields(json!({ name: value }))
    }

    pub fn is_available(&self) -> bool {
        self.unavailable.is_none()
    }

    /// Its label and its detail, as a screen reader says them.
    pub fn spoken(&self) -> String {
        match &self.unavailable {
            Some(reason) => format!("{}, unavailable: {reason}", self.label),
            None if self.detail.is_empty() => self.label.clone(),
            None => format!("{}: {}", self.label, self.detail),
        }
    }
}

impl Prompt {
    fn new(id: &'static str, text: String, input: Input) -> Self {
        Self { id, text, input, usual_answer: None }
    }

    pub fn menu(id: &'static str, text: impl Into<String>, choices: Vec<Choice>) -> Self {
        Self::new(id, text.into(), Input::Menu { choices })
    }

    pub fn number(id: &'static str, text: impl Into<String>, min: u32, max: u32) -> Self {
        Self::new(id, text.into(), Input::Number { min, max })
    }

    pub fn name(id: &'static str, text: impl Into<String>, default: impl Into<String>) -> Self {
        Self::new(id, text.into(), Input::Name { default: default.into(), is_label: false })
    }

    /// Asks for a name by which something will be chosen from menus.
    pub fn label(id: &'static str, text: impl Into<String>, default: impl Into<String>) -> Self {
        Self::new(id, text.into(), Input::Name { default: default.into(), is_label: true })
    }

    #[must_use]
    pub fn usually(self, answer: impl ToString) -> Self {
        Self { usual_answer: Some(answer.to_string()), ..self }
    }

    /// Marks each choice as lasting, but for the way back.
    #[must_use]
    pub fn lasting(mut self) -> Self {
        if let Input::Menu { choices } = &mut self.input {
            choices.iter_mut().for_each(|choice| choice.is_lasting = choice.id != BACK);
        }
        self
    }

    /// The whole menu, or nothing if this asks for a number or a name.
    pub fn choices(&self) -> &[Choice] {
        match &self.input {
            Input::Menu { choices } => choices,
            Input::Number { .. } | Input::Name { .. } => &[],
        }
    }

    /// What may be chosen now, each with its number in the menu.
    pub fn options(&self) -> impl Iterator<Item = (usize, &Choice)> {
        (1..).zip(self.choices()).filter(|(_, choice)| choice.is_available())
    }

    pub fn is_name(&self) -> bool {
        matches!(self.input, Input::Name { .. })
    }

    /// Whether a word that works at every prompt does so here. It gives way to an option of the
    /// same id, so that a new word breaks no mod.
    pub fn leaves_free(&self, word: &str) -> bool {
        !self.is_name() && self.choices().iter().all(|choice| choice.id != word)
    }

    pub fn option_for(&self, role: Role) -> Option<&Choice> {
        self.options().map(|(_, choice)| choice).find(|choice| choice.role == Some(role))
    }

    /// The choice that was made last time, with its number.
    pub fn usual(&self) -> Option<(usize, &Choice)> {
        self.options().find(|(_, choice)| choice.is_usual)
    }
}
