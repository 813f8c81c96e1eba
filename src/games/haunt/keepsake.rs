//! What a caught ghost leaves behind, and what the hunter holds.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::content::Lines;
use super::rules::ToolOdds;
use crate::engine::chance::Chance;
use crate::engine::section::{Id, Table};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct KeepsakeRules {
    /// Its name. The plan of the house has room for about four letters.
    #[schemars(length(min = 1, max = 16))]
    pub name: String,
    /// The kind of ghost that leaves it. A second such ghost adds nothing.
    pub kind: Id,
    /// Told when it is left.
    #[schemars(length(min = 1, max = 400))]
    pub found: String,
    /// The only stance against which `damage`, `aim` and `ward` count. Without it they always do.
    pub stance: Option<Id>,
    /// Added to every tool's damage.
    #[serde(default)]
    #[schemars(range(max = 10_000))]
    pub damage: u32,
    /// Added to every tool's chance of working.
    pub aim: Option<Chance>,
    /// Taken off the boss's chance of striking.
    pub ward: Option<Chance>,
    /// Makes it a tool. With its last use, the whole keepsake is gone.
    pub tool: Option<KeepsakeTool>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct KeepsakeTool {
    /// How often it can be used.
    #[schemars(range(min = 1, max = 9))]
    pub uses: u8,
    /// Its chance of working, unless `stances` gives another.
    pub chance: Chance,
    /// The damage that the boss takes, unless `stances` gives another.
    #[schemars(range(min = 1, max = 10_000))]
    pub damage: u32,
    /// The percentage taken off the boss's strike in the same round.
    #[serde(default)]
    #[schemars(range(max = 100))]
    pub guard: u32,
    /// The stances against which it fares differently.
    #[serde(default)]
    pub stances: Table<ToolOdds>,
    /// Told when it works.
    pub works: Lines,
    /// Told when it fails.
    pub fails: Lines,
}

impl KeepsakeRules {
    /// What [`Held`] counts for a new one.
    pub fn uses(&self) -> u8 {
        self.tool.as_ref().map_or(1, |tool| tool.uses)
    }

    /// Whether it changes anything just by being held.
    pub fn is_charm(&self) -> bool {
        self.damage > 0 || [self.aim, self.ward].iter().flatten().any(|it| *it > Chance::NEVER)
    }
}

/// For each keepsake, by its place in the rules: a tool's uses left, or 1 for any other that is
/// held. Four bits each, since the solver keeps a position for every way that a hunt can go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Held(u32);

impl Held {
    /// The most that is counted.
    const MOST: u8 = 15;

    #[inline]
    pub fn of(self, keepsake: u8) -> u8 {
        (self.0 >> (4 * keepsake)) as u8 & Self::MOST
    }

    #[must_use]
    #[inline]
    pub fn with(self, keepsake: u8, count: u8) -> Self {
        let others = self.0 & !(u32::from(Self::MOST) << (4 * keepsake));
        Self(others | u32::from(count) << (4 * keepsake))
    }

    pub fn bits(self) -> u32 {
        self.0
    }
}
