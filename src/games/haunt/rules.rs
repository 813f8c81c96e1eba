//! The haunt's part of the rules file.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::content::{BossContent, GhostContent, Lines, RoomContent, StoryLines, Weight};
use super::ghost::{Haunting, RegularGhost};
use super::keepsake::KeepsakeRules;
use crate::engine::chance::Chance;
use crate::engine::section::{Id, Table};

/// A position has room for this many clues, this many kinds of ghost and this many keepsakes.
pub const MOST_SORTS: usize = 8;
pub const MOST_DOORS: u32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "program", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn id(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

/// The haunt.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HauntRules {
    /// The hunter's starting health.
    #[schemars(range(min = 1, max = 10_000))]
    pub health: u32,
    /// How many ghosts must be defeated before the boss.
    #[schemars(range(min = 1, max = 12))]
    pub ghosts_to_catch: u8,
    /// The name of a hunter who gives none.
    #[schemars(length(min = 1, max = 32))]
    pub default_name: String,
    /// Whether the boss is rolled and shown at the front door, and not only in the final room.
    #[serde(default)]
    pub boss_is_known: bool,
    pub night: NightRules,
    pub easy: DifficultyRules,
    pub medium: DifficultyRules,
    pub hard: DifficultyRules,
    /// The kinds of ghost, at most eight, and their numbers.
    pub kinds: Table<ByDifficulty<KindRules>>,
    /// What a door can give away, at most eight.
    pub clues: Table<ClueRules>,
    /// What the hunter can use on the boss, at most eight.
    pub tools: Table<ToolRules>,
    /// The ways in which a boss can stand, at most eight.
    pub stances: Table<StanceRules>,
    /// What caught ghosts leave for the boss fight, at most one for each kind.
    #[serde(default)]
    pub keepsakes: Table<KeepsakeRules>,
    /// The rooms that a house is made from.
    pub rooms: Table<RoomContent>,
    /// The ghosts that may be met.
    pub ghosts: Table<GhostContent>,
    /// The bosses, one of which ends each hunt.
    pub bosses: Table<BossContent>,
    pub lines: StoryLines,
}

/// The price of running.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NightRules {
    /// How many runs make the boss grow.
    #[schemars(range(max = 6))]
    pub hours: u8,
    /// The health that each later run costs. A hunter whom it would kill is spared it.
    #[schemars(range(max = 10_000))]
    pub toll: u32,
    /// Whether unopened doors are bolted at the last hour, once enough ghosts are at large.
    #[serde(default)]
    pub bolts: bool,
}

/// The numbers of one difficulty.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DifficultyRules {
    /// The chance that a ghost which escapes the vacuum strikes.
    pub strike_chance: Chance,
    /// A boss's health before its own `more_health`, and before any hour has passed.
    #[schemars(range(min = 1, max = 10_000))]
    pub boss_health: u32,
    /// As a percentage of the hunter's starting health.
    #[schemars(range(max = 1000))]
    pub boss_damage: u32,
    /// The health that the boss gains each hour.
    #[schemars(range(max = 10_000))]
    pub boss_growth: u32,
}

/// A value for each difficulty.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ByDifficulty<T> {
    /// On easy.
    easy: T,
    /// On medium.
    medium: T,
    /// On hard.
    hard: T,
}

impl<T> ByDifficulty<T> {
    pub fn at(&self, difficulty: Difficulty) -> &T {
        [&self.easy, &self.medium, &self.hard][difficulty as usize]
    }
}

/// What is left out is the default ghost's: escape 0.2, damage 15, restores 10.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct KindRules {
    /// Its chance of escaping the vacuum.
    escape: Option<Chance>,
    /// As a percentage of the hunter's starting health.
    #[schemars(range(max = 1000))]
    damage: Option<u32>,
    /// The health restored to the hunter when it is defeated.
    #[schemars(range(max = 10_000))]
    restores: Option<u32>,
}

impl KindRules {
    pub fn ghost(&self) -> RegularGhost {
        let usual = RegularGhost::default();
        let escape = self.escape.unwrap_or(usual.escape());
        let damage = self.damage.unwrap_or(usual.damage());
        RegularGhost::restoring(escape, damage, self.restores.unwrap_or(usual.restores()))
    }
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub struct Doors(#[schemars(range(max = 12))] pub u8);

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ClueRules {
    /// What the hunter notices at the door.
    #[schemars(length(min = 1, max = 40))]
    pub text: String,
    /// How many doors of a house give this clue.
    pub doors: ByDifficulty<Doors>,
    /// The kinds that may be behind such a door, and how likely each is.
    pub kinds: Table<Weight>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ToolRules {
    /// Its name in the menu.
    #[schemars(length(min = 1, max = 16))]
    pub name: String,
    /// Its chance of working, unless the stance gives another.
    pub chance: Chance,
    /// The damage that the boss takes, unless the stance gives another.
    #[schemars(range(min = 1, max = 10_000))]
    pub damage: u32,
    /// The percentage taken off the boss's strike in the same round.
    #[serde(default)]
    #[schemars(range(max = 100))]
    pub guard: u32,
    /// Told when it works.
    pub works: Lines,
    /// Told when it fails.
    pub fails: Lines,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ToolOdds {
    /// Its chance of working against this stance.
    pub chance: Chance,
    /// The damage that it deals against this stance.
    #[schemars(range(min = 1, max = 10_000))]
    pub damage: u32,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StanceRules {
    /// Its name, shown beside the boss.
    #[schemars(length(min = 1, max = 16))]
    pub name: String,
    /// Told for a boss that has no lines of its own for this stance.
    #[schemars(length(min = 1, max = 400))]
    pub text: String,
    /// The chance that the boss strikes.
    pub strike_chance: Chance,
    /// The tools that fare differently against it.
    #[serde(default)]
    pub tools: Table<ToolOdds>,
}

/// A tool's names and lines.
pub struct ToolWriting<'a> {
    pub id: &'a Id,
    pub name: &'a str,
    pub works: &'a Lines,
    pub fails: &'a Lines,
}

impl HauntRules {
    /// The tools in the order of their menu: the hunter's own, and then the keepsakes that are tools.
    pub fn all_tools(&self) -> Vec<ToolWriting<'_>> {
        let own = self.tools.iter().map(|(id, it)| (id, &it.name, &it.works, &it.fails));
        let found = self.keepsakes.iter().filter_map(|(id, keepsake)| {
            keepsake.tool.as_ref().map(|it| (id, &keepsake.name, &it.works, &it.fails))
        });
        let tools = own.chain(found);
        tools.map(|(id, name, works, fails)| ToolWriting { id, name, works, fails }).collect()
    }

    pub fn at(&self, difficulty: Difficulty) -> &DifficultyRules {
        [&self.easy, &self.medium, &self.hard][difficulty as usize]
    }

    /// The clue of each door of a house.
    pub fn doors(&self, difficulty: Difficulty) -> impl Iterator<Item = &Id> {
        self.clues
            .iter()
            .flat_map(move |(id, clue)| std::iter::repeat_n(id, clue.doors.at(difficulty).0.into()))
    }
}
