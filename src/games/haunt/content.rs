//! The haunt's writing: rooms, ghosts, bosses and the lines of the story.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::engine::section::{Id, Portrait, Table};

/// Ways of saying one thing. The game goes round them all before it repeats one.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct Lines(
    #[schemars(length(min = 1, max = 50), inner(length(min = 1, max = 400)))] pub Vec<String>,
);

/// A weight in a random pick.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub struct Weight(#[schemars(range(min = 1, max = 20))] pub u32);

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RoomContent {
    #[schemars(length(min = 1, max = 24))]
    pub name: String,
    /// What the hunter sees on going in.
    #[schemars(length(min = 1, max = 400))]
    pub text: String,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GhostContent {
    #[schemars(length(min = 1, max = 32))]
    pub name: String,
    /// The kind whose numbers it has.
    pub kind: Id,
    #[schemars(length(min = 1, max = 400))]
    pub appears: String,
    /// It escapes the vacuum and strikes.
    pub strikes: Lines,
    /// It escapes the vacuum harmlessly.
    pub slips: Lines,
    #[schemars(length(min = 1, max = 400))]
    pub captured: String,
    #[serde(default)]
    pub portrait: Portrait,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BossContent {
    #[schemars(length(min = 1, max = 32))]
    pub name: String,
    /// How often it takes each stance.
    pub habits: Table<Weight>,
    /// The name of its final room.
    #[schemars(length(min = 1, max = 24))]
    pub room: String,
    /// What the hunter sees of that room.
    #[schemars(length(min = 1, max = 400))]
    pub lair: String,
    #[schemars(length(min = 1, max = 400))]
    pub appears: String,
    pub strikes: Lines,
    pub misses: Lines,
    #[schemars(length(min = 1, max = 400))]
    pub defeated: String,
    /// The hunter loses.
    #[schemars(length(min = 1, max = 400))]
    pub victorious: String,
    #[serde(default)]
    pub portrait: Portrait,
    /// Its own lines for a stance, in place of the stance's text.
    #[serde(default)]
    pub stances: Table<Lines>,
}

/// The story. In any of the haunt's writing, {hunter} and {ghost} stand for their names.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StoryLines {
    pub intro: Lines,
    pub house: Lines,
    pub battle: Lines,
    /// The hunter comes back to a ghost.
    pub returns: Lines,
    pub runs: Lines,
    /// An hour passes, and the boss grows.
    pub hour: Lines,
    /// Running costs health.
    pub toll: Lines,
    pub final_door: Lines,
    /// The hunter is beaten in an ordinary room.
    pub fallen: Lines,
    pub won: Lines,
    pub family: Lines,
    pub lost: Lines,
}
