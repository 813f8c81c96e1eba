//! The haunt's content: rooms, ghosts, bosses and the lines of the story.

use schemars::JsonSchema;
use serde::Deserialize;

use super::rules::ByDifficulty;
use crate::engine::section::{Drawing, Id, Portrait, Table};

/// Ways of saying one thing. The game goes round them all before it repeats one.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct Lines(
    #[schemars(length(min = 1, max = 50), inner(length(min = 1, max = 400)))] pub Vec<String>,
);

/// A weight in a random pick.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub struct Weight(#[schemars(range(min = 1, max = 20))] pub u32);

/// An amount of health.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub struct Health(#[schemars(range(max = 10_000))] pub u32);

/// Health above the usual, or below it.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub struct MoreHealth(#[schemars(range(min = -10_000, max = 10_000))] pub i32);

/// A percentage of the boss's usual strike.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub struct Fury(#[schemars(range(max = 1000))] pub u32);

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RoomContent {
    /// Its name on the map.
    #[schemars(length(min = 1, max = 24))]
    pub name: String,
    /// What the hunter sees on going in.
    #[schemars(length(min = 1, max = 400))]
    pub text: String,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GhostContent {
    /// Its name, which {ghost} stands for.
    #[schemars(length(min = 1, max = 32))]
    pub name: String,
    /// The kind whose numbers it has.
    pub kind: Id,
    /// Told when it is first met.
    #[schemars(length(min = 1, max = 400))]
    pub appears: String,
    /// It escapes the vacuum and strikes.
    pub strikes: Lines,
    /// It escapes the vacuum harmlessly.
    pub slips: Lines,
    /// Told when it is caught.
    #[schemars(length(min = 1, max = 400))]
    pub captured: String,
    /// Its picture.
    #[serde(default)]
    pub portrait: Portrait,
    /// Its picture in the browser, as the text of an SVG file.
    #[serde(default)]
    pub drawing: Drawing,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BossContent {
    /// Its name, which {ghost} stands for.
    #[schemars(length(min = 1, max = 32))]
    pub name: String,
    /// How often it takes each stance.
    pub habits: Table<Weight>,
    /// Whether it takes those stances in turn, as they are written. The weights then pick the first.
    #[serde(default)]
    pub in_turn: bool,
    /// Added to the difficulty's `boss_health`, which it changes by a half at most.
    pub more_health: Option<ByDifficulty<MoreHealth>>,
    /// Taken off the damage of every tool that works.
    #[serde(default)]
    #[schemars(range(max = 10_000))]
    pub armour: u32,
    /// The health that the hunter loses whenever a tool fails.
    #[serde(default)]
    #[schemars(range(max = 10_000))]
    pub rebound: u32,
    /// By stance, the health that it regains when a tool fails, up to what it has at midnight.
    #[serde(default)]
    pub mends: Table<Health>,
    /// By stance, its strike as a percentage of its usual one.
    #[serde(default)]
    pub fury: Table<Fury>,
    /// Told at the front door, if the boss is known there.
    #[schemars(length(min = 1, max = 400))]
    pub rumour: Option<String>,
    /// A failed tool rebounds, or lets it mend.
    pub gloats: Option<Lines>,
    /// The name of its final room.
    #[schemars(length(min = 1, max = 24))]
    pub room: String,
    /// What the hunter sees of that room.
    #[schemars(length(min = 1, max = 400))]
    pub lair: String,
    /// Told when it is met.
    #[schemars(length(min = 1, max = 400))]
    pub appears: String,
    /// It strikes the hunter.
    pub strikes: Lines,
    /// It fails to strike.
    pub misses: Lines,
    /// The hunter wins.
    #[schemars(length(min = 1, max = 400))]
    pub defeated: String,
    /// The hunter loses.
    #[schemars(length(min = 1, max = 400))]
    pub victorious: String,
    /// Its picture.
    #[serde(default)]
    pub portrait: Portrait,
    /// Its picture in the browser, as the text of an SVG file.
    #[serde(default)]
    pub drawing: Drawing,
    /// Its own lines for a stance, in place of the stance's text.
    #[serde(default)]
    pub stances: Table<Lines>,
}

/// The story. In any of the haunt's writing, {hunter} and {ghost} stand for their names.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StoryLines {
    /// The story opens.
    pub intro: Lines,
    /// The hunter is in the house.
    pub house: Lines,
    /// A battle with a ghost begins.
    pub battle: Lines,
    /// The hunter comes back to a ghost.
    pub returns: Lines,
    /// The hunter runs from a ghost.
    pub runs: Lines,
    /// An hour passes, and the boss grows.
    pub hour: Lines,
    /// Running costs health.
    pub toll: Lines,
    /// The way to the boss opens.
    pub final_door: Lines,
    /// The hunter is beaten in an ordinary room.
    pub fallen: Lines,
    /// The hunt is won.
    pub won: Lines,
    /// The family's part in a won hunt.
    pub family: Lines,
    /// The hunt is lost.
    pub lost: Lines,
}
