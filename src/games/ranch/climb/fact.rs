//! What the climb's events say in figures.

use serde::Serialize;
use strum::IntoStaticStr;

use super::Stop;
use crate::engine::day::Day;
use crate::engine::section::Id;
use crate::games::ranch::battle::narration::Report;
use crate::games::ranch::battle::{Encounter, Ending};
use crate::games::ranch::rules::Bout;

/// `monster` is one of the team, by its id in the view. Stretches and floors count from 1.
#[derive(Debug, Serialize, IntoStaticStr)]
#[serde(untagged)]
#[strum(serialize_all = "snake_case")]
pub enum ClimbFact {
    #[strum(transparent)]
    Battle(Report),
    Run {
        mountain: u32,
        day: Option<Day>,
        tier: usize,
        scored: bool,
    },
    Stretch {
        stretch: usize,
        warden: Id,
    },
    Floor {
        stretch: usize,
        floor: usize,
        lane: usize,
        stop: Stop,
    },
    Fight {
        encounter: Encounter,
        foes: Vec<Id>,
    },
    Result {
        outcome: Ending,
        experience: u32,
        coins: u32,
        encounter: Encounter,
        /// A hard fight's encounter is a warden's too.
        #[serde(skip)]
        bout: Bout,
        turns: u32,
    },
    TeamLevel {
        level: u32,
    },
    Evolution {
        monster: String,
        from: Id,
        into: Id,
    },
    Learn {
        monster: String,
        r#move: Id,
        ready: bool,
    },
    Recruit {
        monster: String,
        species: Id,
    },
    Trait {
        monster: String,
        r#trait: Id,
    },
    Relic {
        relic: Id,
    },
    RelicLost {
        relic: Id,
    },
    Find {
        item: Id,
        count: u32,
    },
    Coins {
        change: i64,
        coins: u32,
    },
    Sleep {
        health: u32,
    },
    Event {
        event: Id,
    },
    Outcome {
        choice: Id,
        went_well: bool,
    },
    Hatch {
        monster: String,
        species: Id,
        mother: String,
        father: String,
        traits: Vec<Id>,
        r#move: Option<Id>,
    },
    RunEnd {
        outcome: Ending,
        score: u32,
        share: String,
        scored: bool,
        coached: bool,
    },
    // Only words.
    Story,
    Note,
    Bloodline,
}

impl From<Report> for ClimbFact {
    fn from(fact: Report) -> Self {
        Self::Battle(fact)
    }
}
