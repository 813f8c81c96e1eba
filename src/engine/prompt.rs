//! A question for the player, and how a typed line answers it.

use std::sync::Arc;

use serde::Serialize;
use serde_json::json;

use super::figures::Figures;
use super::preview::{Fields, Preview};
use super::text::{NameFault, check_name, excerpt, fold, list};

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
    /// The id of a choice that would do the same and is not listed, which is read as this one.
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
        Self { detail: figures.in_words(), figures, ..self }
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

/// An answer that its prompt allows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The choice's place in the menu, from 0, and its id.
    Choice(usize, String),
    Number(u32),
    Name(String),
}

impl Answer {
    /// The line that gives this answer with no room for doubt.
    pub fn to_line(&self) -> String {
        match self {
            Self::Choice(_, text) | Self::Name(text) => text.clone(),
            Self::Number(number) => number.to_string(),
        }
    }
}

/// Why a line is no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("That was an empty line.")]
    LineIsEmpty,
    #[error("That line is not valid UTF-8 text.")]
    LineIsNotText,
    #[error("\"{0}\" is not one of the options.")]
    NoSuchOption(String),
    #[error("\"{0}\" could mean {1}.")]
    StartIsAmbiguous(String, String),
    #[error("{label} is {reason}.")]
    OptionIsUnavailable { label: String, reason: String },
    #[error("\"{0}\" is not a whole number.")]
    NotANumber(String),
    #[error("{0} is out of range.")]
    NumberIsOutOfRange(String),
    #[error("{0}.")]
    NameIsUnfit(#[from] NameFault),
    #[error("Typed at a menu, \"{0}\" would choose something else, so it needs another name.")]
    NameIsAnAnswer(String),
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

    /// A sentence that says what may be answered.
    pub fn allowed(&self) -> String {
        match &self.input {
            Input::Menu { .. } => {
                let options = self.options().map(|(n, choice)| format!("{} ({n})", choice.id));
                format!("Choose {}.", list(options, "or"))
            }
            Input::Number { min, max } => format!("Type a number from {min} to {max}."),
            Input::Name { default, .. } => format!("Type a name, or nothing for {default}."),
        }
    }

    /// Reads a typed line as an answer to this prompt.
    pub fn read(&self, line: &str) -> Result<Answer, Refusal> {
        match (self.read_recorded(line)?, &self.input) {
            (Answer::Name(name), Input::Name { default, is_label: true })
                if name != *default && means_something_else(&name) =>
            {
                Err(Refusal::NameIsAnAnswer(name))
            }
            (answer, _) => Ok(answer),
        }
    }

    /// The same, but it takes any name that an earlier release did.
    pub fn read_recorded(&self, line: &str) -> Result<Answer, Refusal> {
        match &self.input {
            Input::Name { default, .. } => {
                Ok(Answer::Name(check_name(line)?.unwrap_or(default).into()))
            }
            _ if line.trim().is_empty() => Err(Refusal::LineIsEmpty),
            Input::Number { min, max } => read_number(line.trim(), *min, *max),
            Input::Menu { choices } => read_choice(line.trim(), choices),
        }
    }
}

/// Whether a label would read as an option's number, a monster's id, or a word of the lists.
fn means_something_else(label: &str) -> bool {
    let word = fold(label);
    let is_number = word.strip_prefix('m').unwrap_or(&word).parse::<usize>().is_ok();
    let mut words = COMMANDS.into_iter().chain([BACK, "next", "previous", "arrange"]);
    is_number || words.any(|taken| taken == word)
}

fn read_number(typed: &str, min: u32, max: u32) -> Result<Answer, Refusal> {
    let digits = typed.strip_prefix(['-', '+']).unwrap_or(typed);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Refusal::NotANumber(excerpt(typed)));
    }
    match typed.parse::<u32>() {
        Ok(number) if (min..=max).contains(&number) => Ok(Answer::Number(number)),
        _ => Err(Refusal::NumberIsOutOfRange(excerpt(typed))),
    }
}

/// Whether a typed line means the choice at a place.
type Reading<'a> = &'a dyn Fn(usize, &Choice) -> bool;

fn read_choice(typed: &str, choices: &[Choice]) -> Result<Answer, Refusal> {
    let wanted = fold(typed);
    let number = typed.parse::<usize>().ok();
    let starts = |text: &str| number.is_none() && fold(text).starts_with(&wanted);
    // From the surest reading to the loosest; the first that fits anything decides.
    let readings: [Reading<'_>; 8] = [
        &|place, _| number == Some(place + 1),
        &|_, choice| choice.id == typed,
        &|_, choice| fold(&choice.id) == wanted || choice.stands_for.as_ref() == Some(&wanted),
        &|_, choice| choice.is_available() && number.is_none() && fold(&choice.label) == wanted,
        &|_, choice| choice.is_available() && starts(&choice.id),
        &|_, choice| number.is_none() && fold(&choice.label) == wanted,
        &|_, choice| choice.is_available() && starts(&choice.label),
        &|_, choice| starts(&choice.id) || starts(&choice.label),
    ];
    for fits in readings {
        let found: Vec<(usize, &Choice)> =
            choices.iter().enumerate().filter(|(place, choice)| fits(*place, choice)).collect();
        let Some(&(place, first)) = found.first() else { continue };
        return match &first.unavailable {
            Some(reason) => Err(Refusal::OptionIsUnavailable {
                label: first.label.clone(),
                reason: reason.clone(),
            }),
            None if found.len() == 1 => Ok(Answer::Choice(place, first.id.clone())),
            None => {
                let ids = found.iter().map(|(_, choice)| &choice.id);
                Err(Refusal::StartIsAmbiguous(excerpt(typed), list(ids, "or")))
            }
        };
    }
    Err(Refusal::NoSuchOption(excerpt(typed)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn menu() -> Prompt {
        let spent = Choice::new("magic", "Magic").unavailable(Some("spent".into()));
        let choices = vec![
            Choice::new("special", "Special"),
            spent,
            Choice::new("stun", "Stun"),
            Choice::new("stun_all", "Big Bang"),
        ];
        Prompt::menu("attack", "Which?", choices)
    }

    #[test]
    fn a_choice_is_read_by_id_start_number_or_label_in_any_case() {
        for (line, id) in [
            (" SPECIAL\r", "special"),
            ("sp", "special"),
            ("3", "stun"),
            ("stun", "stun"),
            ("Stun all", "stun_all"),
            ("big", "stun_all"),
        ] {
            assert_eq!(menu().read(line).unwrap().to_line(), id, "{line:?}");
        }
    }

    #[test]
    fn each_wrong_choice_says_what_is_wrong() {
        for (line, message) in [
            (" ", "That was an empty line."),
            ("s", "\"s\" could mean special, stun or stun_all."),
            ("2", "Magic is spent."),
            ("ma", "Magic is spent."),
            ("0", "\"0\" is not one of the options."),
            ("5", "\"5\" is not one of the options."),
            ("\x1b[2J", "\"\\u{1b}[2J\" is not one of the options."),
        ] {
            assert_eq!(menu().read(line).unwrap_err().to_string(), message);
        }
        assert_eq!(menu().allowed(), "Choose special (1), stun (3) or stun_all (4).");
    }

    #[test]
    fn a_label_that_is_accepted_chooses_what_it_names() {
        let naming = Prompt::label("nickname", "Name?", "Pip");
        for name in ["B", "n", "M", "Ba", "m2x", "4 2", "-1", "42", "+2", "M2", "Back", "HINT"] {
            let choices = [("m1", name), ("m2", "Pip"), ("next", "Next page"), (BACK, "Back")];
            let list = Prompt::menu(
                "stable",
                "Who?",
                choices.map(|(id, label)| Choice::new(id, label)).into(),
            );
            let is_taken = ["42", "+2", "M2", "Back", "HINT"].contains(&name);
            assert_eq!(naming.read(name).is_err(), is_taken, "{name}");
            assert!(is_taken || list.read(name).unwrap().to_line() == "m1", "{name}");
            assert_eq!(naming.read_recorded(name), Ok(Answer::Name(name.into())));
        }
    }

    #[test]
    fn a_number_must_be_whole_and_in_range() {
        let prompt = Prompt::number("level", "Level?", 1, 10);
        assert_eq!(prompt.read(" 10 "), Ok(Answer::Number(10)));
        for line in ["0", "11", "-1", "99999999999999999999"] {
            assert_eq!(prompt.read(line), Err(Refusal::NumberIsOutOfRange(line.into())));
        }
        assert_eq!(prompt.read("2.5"), Err(Refusal::NotANumber("2.5".into())));
    }

    #[test]
    fn a_name_is_any_short_text_without_controls() {
        let prompt = Prompt::name("name", "Name?", "Wren");
        assert_eq!(prompt.read("  "), Ok(Answer::Name("Wren".into())));
        assert_eq!(prompt.read(&"霊".repeat(32)), Ok(Answer::Name("霊".repeat(32))));
        assert_eq!(prompt.read(&"a".repeat(33)), Err(NameFault::TooLong(33).into()));
        for line in ["a\tb", "\x1b[31m", "a\u{202e}b", "a\u{85}"] {
            assert_eq!(prompt.read(line), Err(NameFault::HasControls.into()), "{line:?}");
        }
    }
}
