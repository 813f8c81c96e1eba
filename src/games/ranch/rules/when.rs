//! The tests that moves, passives and orders depend on, and the phrases that they are written as.

use std::borrow::Cow;
use std::iter::Peekable;
use std::str::SplitWhitespace;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use crate::engine::section::Id;
use crate::engine::text::{excerpt, list, nearest};

/// It bounds how deeply a test can nest, too.
const MOST_CHARACTERS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum When {
    FoeUnhurt,
    FoeBelowHalf,
    FoeAfflicted,
    UserBelowHalf,
    UserUnhurt,
    UserAfflicted,
    // With a good condition.
    FoeBlessed,
    UserBlessed,
    // With a condition or a counter.
    FoeHas,
    UserHas,
    // The last of its team that is standing.
    UserAlone,
    FoeAlone,
}

impl When {
    pub fn is_of_foe(self) -> bool {
        use When::*;
        matches!(self, FoeUnhurt | FoeBelowHalf | FoeAfflicted | FoeBlessed | FoeHas | FoeAlone)
    }

    pub fn names_something(self) -> bool {
        matches!(self, Self::FoeHas | Self::UserHas)
    }

    fn names() -> impl Iterator<Item = &'static str> {
        Self::VARIANTS.iter().map(<&str>::from)
    }
}

/// One question, such as `not foe_has 3 steam`.
#[derive(Clone, Debug, PartialEq)]
pub struct Clause {
    pub when: When,
    /// Without it, `foe_has` and `user_has` ask about the `condition` that is beside the test.
    pub named: Option<Id>,
    /// Of a counter.
    pub least: Option<u8>,
    pub is_negated: bool,
}

impl Clause {
    /// The condition or the counter that it asks about.
    #[inline]
    pub fn subject<'a>(&'a self, beside: Option<&'a Id>) -> Option<&'a Id> {
        self.named.as_ref().or(beside)
    }
}

/// Clauses joined by `and` and `or`. Each `not` has been carried down to them.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(from = "String")]
pub enum Test {
    Is(Clause),
    All(Vec<Test>),
    Any(Vec<Test>),
    /// With the reason, which validation reports at its line. Checked rules have none.
    Unreadable(String),
}

impl Test {
    pub fn clauses(&self) -> Vec<&Clause> {
        match self {
            Self::Is(clause) => vec![clause],
            Self::All(parts) | Self::Any(parts) => parts.iter().flat_map(Self::clauses).collect(),
            Self::Unreadable(_) => Vec::new(),
        }
    }

    /// Whether it can hold only while a clause of some kind does.
    pub fn requires(&self, is_of_kind: &dyn Fn(&Clause) -> bool) -> bool {
        match self {
            Self::Is(clause) => is_of_kind(clause),
            Self::All(parts) => parts.iter().any(|part| part.requires(is_of_kind)),
            Self::Any(parts) => parts.iter().all(|part| part.requires(is_of_kind)),
            Self::Unreadable(_) => true,
        }
    }

    /// Whether this is among the things that would help it to hold.
    pub fn asks(&self, when: When) -> bool {
        self.clauses().iter().any(|clause| clause.when == when && !clause.is_negated)
    }

    fn negated(self) -> Self {
        let each = |parts: Vec<Self>| parts.into_iter().map(Self::negated).collect();
        match self {
            Self::Is(clause) => Self::Is(Clause { is_negated: !clause.is_negated, ..clause }),
            Self::All(parts) => Self::Any(each(parts)),
            Self::Any(parts) => Self::All(each(parts)),
            Self::Unreadable(_) => self,
        }
    }
}

impl From<String> for Test {
    fn from(phrase: String) -> Self {
        if phrase.len() > MOST_CHARACTERS {
            return Self::Unreadable(format!("a test has at most {MOST_CHARACTERS} characters"));
        }
        let spaced = phrase.replace('(', " ( ").replace(')', " ) ");
        let mut parser = Parser(spaced.split_whitespace().peekable());
        parser.ended_by(None).unwrap_or_else(Self::Unreadable)
    }
}

impl JsonSchema for Test {
    fn schema_name() -> Cow<'static, str> {
        "Test".into()
    }

    /// The names alone are there for an editor to offer.
    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "anyOf": [
                { "type": "string", "enum": Vec::from_iter(When::names()) },
                { "type": "string", "maxLength": MOST_CHARACTERS },
            ],
            "x-phrase": true,
        })
    }
}

struct Parser<'a>(Peekable<SplitWhitespace<'a>>);

type Parsed = Result<Test, String>;

impl Parser<'_> {
    fn takes(&mut self, word: &str) -> bool {
        self.0.next_if_eq(&word).is_some()
    }

    fn ended_by(&mut self, end: Option<&str>) -> Parsed {
        let test = self.joined("or", Test::Any, |it| it.joined("and", Test::All, Self::one))?;
        match self.0.next() {
            next if next == end => Ok(test),
            None => Err("a bracket is never closed".into()),
            Some(")") => Err("a bracket is closed that was never opened".into()),
            Some(word) => Err(format!("\"and\" or \"or\" must come before \"{}\"", excerpt(word))),
        }
    }

    fn joined(
        &mut self,
        word: &str,
        join: fn(Vec<Test>) -> Test,
        part: fn(&mut Self) -> Parsed,
    ) -> Parsed {
        let mut parts = vec![part(self)?];
        while self.takes(word) {
            parts.push(part(self)?);
        }
        Ok(if parts.len() == 1 { parts.remove(0) } else { join(parts) })
    }

    fn one(&mut self) -> Parsed {
        match self.0.next() {
            Some("not") => self.one().map(Test::negated),
            Some("(") => self.ended_by(Some(")")),
            Some(word) => self.clause(word).map(Test::Is),
            None => Err("it stops where a test should come".into()),
        }
    }

    fn clause(&mut self, word: &str) -> Result<Clause, String> {
        let Some(place) = When::names().position(|name| name == word) else {
            let help = match nearest(word, When::names()) {
                Some(guess) => format!("did you mean \"{guess}\"?"),
                None => format!("the tests are {}", list(When::names(), "and")),
            };
            return Err(format!("there is no test \"{}\"; {help}", excerpt(word)));
        };
        let when = When::VARIANTS[place];
        let mut takes =
            |fits: fn(&str) -> bool| self.0.next_if(|word| when.names_something() && fits(word));
        let number = takes(|word| word.bytes().all(|byte| byte.is_ascii_digit()));
        let named = takes(|word| !["and", "or", "not", "(", ")"].contains(&word)).map(Id::from);
        if number.is_some() && named.is_none() {
            return Err(format!("a counter must follow the number, as in \"{word} 2 steam\""));
        }
        let least = number.map(|digits| digits.parse().unwrap_or(u8::MAX));
        Ok(Clause { when, named, least, is_negated: false })
    }
}
