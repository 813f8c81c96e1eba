//! What a battle is begun from: a fight, or a team to set one's own against.

use crate::engine::text::printable;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::Position;
use crate::games::ranch::position::{Subject, Team, is_meant_as_code};
use crate::games::ranch::skirmish::SkirmishFlags;
use crate::rulebook::encoding::decode;
use crate::rulebook::read_position;

pub enum Given {
    Fight(Box<Position>),
    Rival(Team),
}

impl Given {
    pub fn from_code(code: &str, rules: &RanchRules) -> Result<Self, String> {
        let given = Subject::of(code).and_then(|subject| match subject {
            Subject::Fight => Position::from_code(code, rules).map(Box::new).map(Self::Fight),
            Subject::Team => Team::from_code(code, rules).map(Self::Rival),
        });
        given.map_err(|error| error.to_string())
    }

    /// A file holds a position in TOML, or a code.
    pub fn from_file(name: &str, bytes: &[u8], rules: &RanchRules) -> Result<Self, String> {
        match decode(bytes) {
            Ok(text) if is_meant_as_code(&text) && !text.contains('=') => {
                Self::from_code(&text, rules)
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
