//! All that is saved for one player, and its file format.

use indexmap::IndexMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;

use super::catalogue::{self, Listing};
use super::run::Run;
use crate::engine::dialogue::Luck;
use crate::engine::records::Records;
use crate::engine::text::{clip, excerpt};
use crate::rulebook::Mod;
use crate::rulebook::encoding::decode;

/// The most bytes in a save or a recording.
pub const STORED_FILE_LIMIT: usize = 64 << 20;
const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    version: u64,
    records: IndexMap<String, Records>,
    games: IndexMap<String, SavedGame>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedGame {
    pub seed: Seed,
    pub luck: Luck,
    /// Which built-in rules it was saved under. Under others, the state is refitted first.
    pub edition: String,
    #[serde(rename = "mod")]
    pub modded: Option<Mod>,
    pub state: Value,
    #[serde(skip)]
    pub summary: String,
}

/// Stored as a string, because many JSON readers lose the digits of large numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ProfileError {
    #[error("it was saved by a newer Grimling (format {0}; this one reads up to {VERSION})")]
    Newer(u64),
    #[error("{0}")]
    Damaged(String),
}

impl Default for Profile {
    fn default() -> Self {
        Self { version: VERSION, records: IndexMap::new(), games: IndexMap::new() }
    }
}

impl Profile {
    /// Reads a save, and checks that each game in it can be played on.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ProfileError> {
        #[derive(Deserialize)]
        struct AnyVersion {
            version: u64,
        }
        let damaged = |cause: &dyn ToString| {
            ProfileError::Damaged(clip(&cause.to_string().replace('\n', " "), 300))
        };
        let text = decode(bytes).map_err(|error| damaged(&error))?;
        match serde_json::from_str::<AnyVersion>(&text).map_err(|error| damaged(&error))?.version {
            0 => return Err(damaged(&"there is no format 0")),
            VERSION => {}
            newer => return Err(ProfileError::Newer(newer)),
        }
        let mut profile: Self = serde_json::from_str(&text).map_err(|error| damaged(&error))?;
        for (id, saved) in &mut profile.games {
            let game = catalogue::find(id)
                .ok_or_else(|| damaged(&format!("there is no game \"{}\"", excerpt(id))))?;
            let run = game
                .open(saved, None)
                .map_err(|cause| damaged(&format!("in the {id}, {cause}")))?;
            saved.summary = run.summary();
        }
        Ok(profile)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = serde_json::to_vec_pretty(self).expect("a profile has only string keys");
        bytes.push(b'\n');
        bytes
    }

    /// Each saved game's id, and where it was left.
    pub fn summaries(&self) -> impl Iterator<Item = (&str, &str)> {
        self.games.iter().map(|(id, saved)| (id.as_str(), saved.summary.as_str()))
    }

    pub(super) fn saved(&self, game: &dyn Listing) -> Option<&SavedGame> {
        self.games.get(game.id())
    }

    pub(super) fn keep(&mut self, game: &dyn Listing, run: &dyn Run) {
        self.games.insert(game.id().to_owned(), run.save());
    }

    pub(super) fn forget(&mut self, game: &dyn Listing) {
        self.games.shift_remove(game.id());
    }

    pub(super) fn records(&self, game: &dyn Listing) -> Records {
        self.records.get(game.id()).cloned().unwrap_or_default()
    }

    pub(super) fn records_mut(&mut self, game: &dyn Listing) -> &mut Records {
        self.records.entry(game.id().to_owned()).or_default()
    }
}

impl Serialize for Seed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map(Self)
            .map_err(|_| de::Error::custom("this is not a seed"))
    }
}
