//! What the campaign's events say.

use serde::Serialize;
use strum::IntoStaticStr;

use super::{Bag, Tip};
use crate::engine::section::Id;
use crate::games::ranch::Ratio;
use crate::games::ranch::battle::Encounter;
use crate::games::ranch::battle::Ending;
use crate::games::ranch::battle::narration::Report;
use crate::games::ranch::rules::EventOutcome;

/// A `monster` is one of the keeper's, by its tag.
#[derive(Debug, Serialize, IntoStaticStr)]
#[serde(untagged)]
#[strum(serialize_all = "snake_case")]
pub enum CampaignFact {
    #[strum(transparent)]
    Battle(Report),
    Tip {
        tip: Tip,
    },
    Starter {
        monster: String,
        species: Id,
    },
    Home,
    Supplies {
        bag: Bag,
    },
    Team {
        monster: String,
        team: Vec<String>,
    },
    Ready {
        monster: String,
        r#move: Id,
        aside: Id,
    },
    Release {
        monster: String,
    },
    Egg {
        monster: String,
        mother: String,
        father: String,
        r#move: Option<String>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        traits: Vec<Id>,
    },
    Hatch {
        monster: String,
        species: Id,
        generation: u32,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        traits: Vec<Id>,
    },
    Surprise {
        monster: String,
        r#trait: Id,
    },
    Drill {
        monster: String,
        attacks: Ratio,
    },
    Trip {
        region: Id,
    },
    Fortune {
        outcomes: Vec<EventOutcome>,
    },
    Find {
        item: Id,
        count: u32,
    },
    Fight {
        encounter: Encounter,
        foes: Vec<Id>,
        #[serde(skip_serializing_if = "Option::is_none")]
        tactic: Option<Id>,
    },
    Result {
        outcome: Ending,
        experience: i64,
        monster_experience: u32,
        encounter: Encounter,
        turns: u32,
    },
    Catch {
        monster: String,
        species: Id,
        in_team: bool,
    },
    KeeperLevel {
        level: u32,
        team_places: usize,
    },
    LevelUp {
        monster: String,
        level: u32,
        caught_up: u32,
        max_health: u32,
        max_mp: u32,
    },
    Evolution {
        monster: String,
        from: Id,
        into: Id,
    },
    Learn {
        monster: String,
        r#move: Id,
    },
    Defeat {
        items_lost: Bag,
        experience_lost: u32,
    },
    WardenBeaten {
        region: Id,
    },
    Ending {
        monster: String,
        fights: u32,
    },
    Rematch {
        region: Id,
        level: u32,
    },
    RematchWon {
        region: Id,
        level: u32,
    },
    Closing {
        monster: String,
        fights: u32,
    },
    // Only words.
    Story,
    Terrain,
}

impl From<Report> for CampaignFact {
    fn from(fact: Report) -> Self {
        Self::Battle(fact)
    }
}
