//! How a typed line answers a prompt.

use super::{BACK, COMMANDS, Choice, Input, Prompt};
use crate::engine::text::{NameFault, check_name, excerpt, fold, list};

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
