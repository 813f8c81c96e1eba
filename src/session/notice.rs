//! What the session's own events say.

use serde::Serialize;
use strum::IntoStaticStr;

#[derive(Debug, Serialize, IntoStaticStr)]
#[serde(untagged)]
#[strum(serialize_all = "snake_case")]
pub enum Notice {
    Start {
        protocol: u32,
        game: &'static str,
        seed: String,
    },
    OtherRules {
        sources: Vec<String>,
    },
    Help,
    Status,
    Error {
        message: String,
    },
    Warning(Warning),
    Answer {
        prompt: &'static str,
        answer: String,
    },
    Verified {
        steps: u64,
        cut_short: bool,
    },
    Share {
        code: String,
        #[serde(skip)]
        purpose: &'static str,
    },
    Resumed,
    Note,
}

#[derive(Debug, Serialize)]
pub struct Warning {
    pub message: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub left_out: Vec<String>,
}
