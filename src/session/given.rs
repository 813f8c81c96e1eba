//! What a battle is begun from: a fight, or a team to set one's own against.

use super::{Goal, holds_link};
use crate::engine::text::{decode, printable};
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::Position;
use crate::games::ranch::position::{CodeError, Subject, Team};
use crate::games::ranch::skirmish::SkirmishFlags;
use crate::rulebook::read_position;

pub enum Given {
    Fight(Box<Position>),
    Rival(Team),
}

impl Given {
    pub(super) fn from_code(code: &str, rules: &RanchRules) -> Result<Self, String> {
        let given = Subject::of(code).and_then(|subject| match subject {
            Subject::Fight => Position::from_code(code, rules).map(Box::new).map(Self::Fight),
            Subject::Team => Team::from_code(code, rules).map(Self::Rival),
            _ => Err(CodeError::OtherSubject { found: subject, wanted: Subject::Fight }),
        });
        given.map_err(|error| error.to_string())
    }

    /// The fight or the team in whatever is pasted.
    pub fn from_pasted(pasted: &str, rules: &RanchRules) -> Result<Self, String> {
        match Goal::read(pasted, None, rules)?.0 {
            Goal::Battle(given) => Ok(given),
            Goal::Game(_) | Goal::Title => Err("the link is not to a fight or a team".into()),
        }
    }

    /// A file holds a position in TOML, or what a friend has sent.
    pub fn from_file(name: &str, bytes: &[u8], rules: &RanchRules) -> Result<Self, String> {
        match decode(bytes) {
            Ok(text) if !text.lines().any(is_toml) && holds_link(&text) => {
                Self::from_pasted(&text, rules)
                    .map_err(|cause| format!("{}: {cause}", printable(name)))
            }
            _ => read_position(name, bytes, rules).map(Box::new).map(Self::Fight),
        }
    }

    /// `own_team` is asked for only in a challenge.
    pub fn flags<E>(
        self,
        rules: &RanchRules,
        own_team: impl FnOnce() -> Result<Option<Team>, E>,
    ) -> Result<SkirmishFlags, E> {
        Ok(match self {
            Self::Fight(position) => SkirmishFlags::position(position.to_code(rules)),
            Self::Rival(rival) => SkirmishFlags::challenge(&rival, own_team()?.as_ref(), rules),
        })
    }
}

/// A table's heading, a comment or a key's value. A position may well mention a code in a comment.
fn is_toml(line: &str) -> bool {
    let is_key = |key: &str| key.chars().all(|c| c.is_ascii_alphanumeric() || "_.".contains(c));
    ["[[", "# "].iter().any(|start| line.trim_start().starts_with(start))
        || line.split_once('=').is_some_and(|(key, _)| is_key(key.trim()))
}
