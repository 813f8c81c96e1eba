//! The fields of a battle's choices in the JSON protocol. Nothing else reads them.

use serde::Serialize;

use crate::engine::chance::Chance;
use crate::engine::figures::FoeReply;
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
}
