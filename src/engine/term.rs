//! A word of the rules that a player may ask the meaning of.

use serde::Serialize;

use super::section::Id;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum TermKind {
    Condition,
    Ability,
    Trait,
    Relic,
    Element,
    Move,
    Counter,
    /// A wild monster's habit, or a warden's tactic.
    Plan,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Term {
    pub kind: TermKind,
    #[cfg_attr(test, ts(type = "string"))]
    pub id: Id,
    pub name: String,
}
