//! What is found in a player's files: saves, mods and recordings.

use serde::Serialize;

use super::text_of;
use crate::engine::text::{capitalised, clip};
use crate::rulebook::{self, Label, Layer, Rules};
use crate::session::{self, GameCard, Profile, ProfileError};

/// Of the newer rules that a mod leaves out.
const MOST_NAMED: usize = 10;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum SaveFile {
    /// `text` is as it would be written today, and `holds` has a line for each game.
    Sound {
        text: String,
        holds: Vec<String>,
        warnings: Vec<String>,
    },
    Newer,
    Damaged {
        cause: String,
    },
}

impl SaveFile {
    pub fn read(bytes: &[u8]) -> Self {
        let profile = match Profile::from_bytes(bytes) {
            Ok(profile) => profile,
            Err(ProfileError::Newer(_)) => return Self::Newer,
            Err(ProfileError::Damaged(cause)) => return Self::Damaged { cause },
        };
        let holds = GameCard::all(&profile).filter_map(|card| {
            let standing = card.saved.unwrap_or_else(|| card.records.describe());
            (!standing.is_empty()).then(|| format!("{}: {}", card.title, capitalised(&standing)))
        });
        let (text, warnings) = (text_of(&profile), profile.warnings().to_vec());
        Self::Sound { text, holds: holds.collect(), warnings }
    }
}

/// A mod that has been sent, as it is shown before it is played.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ModFile {
    /// What its games are kept under.
    pub slug: String,
    pub name: String,
    pub about: Option<String>,
    pub summary: Vec<String>,
    pub details: Vec<String>,
    pub has_puzzles: bool,
}

impl ModFile {
    /// There is none if the file is not meant as a mod.
    pub fn read(file: &str, bytes: &[u8]) -> Option<Result<Self, String>> {
        let layer = Some(Layer::file(file, bytes)).filter(Layer::is_mod)?;
        let Label { name, about, puzzles } = layer.label();
        Some(load_mods(&[layer]).map(|(rules, notes)| {
            let changes = rulebook::differences(&rules).into_iter().map(|it| it.describe());
            let changes = changes.map(|it| clip(it.lines().next().unwrap_or_default(), 120));
            Self {
                slug: rulebook::slug(&name),
                name,
                about,
                summary: rulebook::summary(&rules),
                details: notes.into_iter().chain(changes).collect(),
                has_puzzles: puzzles.is_some(),
            }
        }))
    }
}

/// The rules, and what the program would say of them.
pub fn load_mods(layers: &[Layer]) -> Result<(Rules, Vec<String>), String> {
    let rules = rulebook::load(layers).map_err(|error| error.to_string())?;
    let left_out = rulebook::describe_left_out(&rulebook::left_out(&rules), MOST_NAMED);
    let notes = left_out.into_iter().chain(rulebook::notes(&rules)).collect();
    Ok((rules, notes))
}

pub fn check_recording(bytes: &[u8]) -> Result<Vec<String>, String> {
    let replayed = session::replay(bytes, &mut |_| {}).map_err(|error| error.to_string())?;
    Ok(vec![replayed.verdict().text])
}
