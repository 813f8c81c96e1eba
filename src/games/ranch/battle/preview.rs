//! The figures of a battle's choices.

use serde::Serialize;

use crate::engine::chance::Chance;
use crate::engine::section::Id;
use crate::games::ranch::{Decimal, Kind, Tree};

#[derive(Debug, Serialize)]
pub struct AttackPreview {
    pub kind: Kind,
    pub mp: u32,
    pub damage: u32,
    pub element_multiplier: Option<Decimal>,
    pub element_effect: Option<Decimal>,
    pub accuracy: Chance,
    pub ratio: f64,
    pub association: Tree,
    pub fells: bool,
    /// What the choice's detail says besides its kind, cost, damage and accuracy.
    #[serde(skip)]
    pub other_words: String,
}

/// The abilities and traits that a choice sets off.
#[derive(Debug, Serialize)]
pub struct PassivePreview {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub passives: Vec<Id>,
}

/// How the round will end.
#[derive(Debug, Serialize)]
pub struct RoundPreview {
    pub fells: bool,
    pub reply: Option<FoeReply>,
    pub health_left: u32,
    pub falls: bool,
    pub fall_chance: f64,
    /// The choice's detail is these, joined by semicolons: its own, then what follows from it.
    #[serde(skip)]
    pub clauses: Vec<String>,
}

#[derive(Debug, Serialize)]
pub struct FoeReply {
    pub id: String,
    pub name: String,
    pub damage: u32,
    /// It is not the move that the foe has shown.
    pub changed: bool,
}

#[derive(Debug, Serialize)]
pub struct CatchPreview {
    pub chance: Chance,
}

#[derive(Debug, Serialize)]
pub struct RunPreview {
    pub keeper_health: u32,
}
