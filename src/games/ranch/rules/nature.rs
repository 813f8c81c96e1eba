//! What planners, items and validation need to know of an effect. A new one has to answer here.

use super::Effect;
use crate::engine::chance::Chance;
use crate::engine::decimal::Decimal;
use crate::engine::section::Id;

pub struct Nature<'e> {
    /// That it takes hold, once its move has hit.
    pub chance: Chance,
    /// It is a blow, which drain and recoil can follow.
    pub is_blow: bool,
    pub follows_blow: bool,
    /// It does something between battles too.
    pub lasts: bool,
    /// It gives health.
    pub heals: bool,
    /// It acts on the user's teammates.
    pub reaches_bench: bool,
    /// It can bring back a monster that has fainted.
    pub wakes: bool,
    /// In a move, it could keep a battle from ending.
    pub is_for_items: bool,
    pub condition: Option<&'e Id>,
    /// The counter that it changes, or that its power grows with.
    pub counter: Option<&'e Id>,
    /// What it multiplies the chance of a catch by, if it tries one.
    pub snare: Option<Decimal>,
}

impl Effect {
    pub fn nature(&self) -> Nature<'_> {
        let plain = Nature {
            chance: Chance::ALWAYS,
            is_blow: false,
            follows_blow: false,
            lasts: false,
            heals: false,
            reaches_bench: false,
            wakes: false,
            is_for_items: false,
            condition: None,
            counter: None,
            snare: None,
        };
        match self {
            Self::Damage { per, .. } => {
                Nature { is_blow: true, counter: per.as_ref().map(|it| &it.counter), ..plain }
            }
            Self::Add { counter, .. } | Self::Remove { counter, .. } => {
                Nature { counter: Some(counter), ..plain }
            }
            Self::Drain { .. } => Nature { follows_blow: true, heals: true, ..plain },
            Self::Recoil { .. } => Nature { follows_blow: true, ..plain },
            Self::Heal { .. } => Nature { lasts: true, heals: true, ..plain },
            Self::Tend { .. } => Nature { lasts: true, heals: true, reaches_bench: true, ..plain },
            Self::Relay {} | Self::Pass {} => Nature { reaches_bench: true, ..plain },
            Self::Sap { .. } | Self::Toll { .. } => plain,
            Self::Cure {} | Self::Dispel {} | Self::Shift {} | Self::Steal {} => plain,
            Self::Inflict { condition, chance, .. } => {
                Nature { chance: *chance, condition: Some(condition), ..plain }
            }
            Self::Gain { condition, .. } | Self::Spend { condition } => {
                Nature { condition: Some(condition), ..plain }
            }
            Self::Restore { .. } => Nature { lasts: true, is_for_items: true, ..plain },
            Self::Revive { .. } => Nature { lasts: true, wakes: true, is_for_items: true, ..plain },
            Self::Catch { strength } => {
                Nature { is_for_items: true, snare: Some(*strength), ..plain }
            }
        }
    }
}
