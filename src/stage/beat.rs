//! One step in the telling of what an answer led to.

use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};

use super::parts::{Picture, Theme};
use super::scene::{Scene, Verdict};
use crate::engine::event::{Event, Tone};
use crate::engine::side::Side;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Beat {
    /// As the beat leaves it.
    #[serde(serialize_with = "whole")]
    pub scene: Arc<Scene>,
    pub words: Option<Words>,
    pub cue: Option<Cue>,
    pub chip: Option<Acting>,
    /// It ends a big moment, which stays on show until the player goes on.
    pub waits: bool,
}

impl Beat {
    pub fn settles_a_fight(&self) -> bool {
        matches!(self.cue, Some(Cue::Verdict { verdict: Verdict::Won | Verdict::Lost }))
    }
}

/// The ability, trait or relic that acts in a beat.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Acting {
    pub side: Side,
    pub id: String,
}

fn whole<S: Serializer>(scene: &Arc<Scene>, serializer: S) -> Result<S::Ok, S::Error> {
    Scene::serialize(scene, serializer)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Words {
    pub tone: Tone,
    pub text: String,
    /// The scene shows the same, so nothing has to wait until they are read.
    pub is_passing: bool,
    /// They go on from the words before, in the same paragraph.
    pub joins: bool,
}

impl Words {
    pub fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self { tone, text: text.into(), is_passing: false, joins: false }
    }

    pub fn of<F>(event: &Event<F>) -> Self {
        Self::new(event.tone, event.gist())
    }

    #[must_use]
    pub fn passing(self) -> Self {
        Self { is_passing: true, ..self }
    }

    /// In the paragraph of the passing words before them, if there are any.
    #[must_use]
    pub fn joined(self) -> Self {
        Self { joins: true, ..self.passing() }
    }
}

/// What has just happened. A renderer makes motion or sound of it, or nothing. `side` is that of
/// the fighter in front to whom it happens.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Cue {
    /// It begins a move.
    Act {
        side: Side,
        name: String,
    },
    /// A snare is thrown, and does not hold.
    Snare {
        art: String,
    },
    /// An attack lands. Its damage may be more than the health that there was.
    Hit {
        side: Side,
        element: Theme,
        damage: u32,
        health_before: u32,
    },
    /// Damage that no attack deals, with the id of the chip that it comes of.
    Hurt {
        side: Side,
        damage: u32,
        health_before: u32,
        chip: Option<String>,
    },
    Heal {
        side: Side,
        amount: u32,
        health_before: u32,
        chip: Option<String>,
    },
    Miss {
        side: Side,
    },
    Condition {
        side: Side,
        is_good: bool,
    },
    Faint {
        side: Side,
    },
    StepUp {
        side: Side,
    },
    Verdict {
        verdict: Verdict,
    },
    Evolve {
        former: Picture,
    },
    Hatch {
        former: Picture,
    },
    LevelUp,
    /// Something is found, won or bought.
    Gain,
    /// A run is won, or a puzzle solved.
    Triumph,
    /// A move has kept a puzzle's win certain.
    Kept,
    /// A move has thrown a puzzle away.
    Slip,
}
