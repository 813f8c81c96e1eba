//! All that can happen in a sitting.

use serde::Serialize;
use strum::IntoStaticStr;

use super::Notice;
use crate::games::duel::DuelFact;
use crate::games::duel::gauntlet::GauntletFact;
use crate::games::haunt::HauntFact;
use crate::games::ranch::campaign::CampaignFact;
use crate::games::ranch::climb::ClimbFact;
use crate::games::ranch::puzzle::PuzzleFact;
use crate::games::ranch::skirmish::SkirmishFact;
use crate::lab::coach::CoachFact;

pub type Event = crate::engine::event::Event<Fact>;

/// Makes `Fact`, with a variant and a `From` for each source's own enum.
macro_rules! facts {
    ($($source:ident($facts:ty),)*) => {
        #[derive(Debug, Serialize, IntoStaticStr)]
        #[serde(untagged)]
        pub enum Fact {
            $(#[strum(transparent)] $source($facts),)*
        }

        $(impl From<$facts> for Fact {
            fn from(fact: $facts) -> Self {
                Self::$source(fact)
            }
        })*
    };
}

facts! {
    Session(Notice),
    Coach(CoachFact),
    Duel(DuelFact),
    Gauntlet(GauntletFact),
    Haunt(HauntFact),
    Campaign(CampaignFact),
    Skirmish(SkirmishFact),
    Climb(ClimbFact),
    Puzzle(PuzzleFact),
}
