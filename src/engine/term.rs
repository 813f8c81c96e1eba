//! A word of the rules that a player may ask the meaning of.

use serde::Serialize;

use super::section::Id;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum TermKind {
    Condition,
    Ability,
    Trait,
    Relic,
    Element,
    Move,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Term {
    pub kind: TermKind,
    pub id: Id,
    pub name: String,
}
