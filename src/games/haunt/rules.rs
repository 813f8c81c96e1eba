//! The haunt's part of the rules file.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::content::{BossContent, GhostContent, Lines, RoomContent, StoryLines, Weight};
use super::ghost::{Haunting, RegularGhost};
use crate::engine::chance::Chance;
use crate::engine::section::{Faults, Id, Section, Table};
use crate::engine::text::is_name;

/// A position has room for this many clues, and this many kinds of ghost.
pub const MOST_SORTS: usize = 8;
pub const MOST_DOORS: u32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    pub night: NightRules,
    pub easy: DifficultyRules,
    pub medium: DifficultyRules,
    pub hard: DifficultyRules,
    /// The kinds of ghost, at most eight, and their numbers.
    pub kinds: Table<ByDifficulty<KindRules>>,
    /// What a door can give away, at most eight.
    pub clues: Table<ClueRules>,
    pub tools: Table<ToolRules>,
    pub stances: Table<StanceRules>,
    pub rooms: Table<RoomContent>,
    pub ghosts: Table<GhostContent>,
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
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DifficultyRules {
    /// The chance that a ghost which escapes the vacuum strikes.
    pub strike_chance: Chance,
    #[schemars(range(min = 1, max = 10_000))]
    pub boss_health: u32,
    /// As a percentage of the hunter's starting health.
    #[schemars(range(max = 1000))]
    pub boss_damage: u32,
    /// The health that the boss gains each hour.
    #[schemars(range(max = 10_000))]
    pub boss_growth: u32,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ByDifficulty<T> {
    easy: T,
    medium: T,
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
        let (escape, damage) =
            (self.escape.unwrap_or(usual.escape()), self.damage.unwrap_or(usual.damage()));
        match self {
            Self { escape: None, damage: None, restores: None } => usual,
            Self { restores: None, .. } => RegularGhost::new(escape, damage),
            Self { restores: Some(restores), .. } => {
                RegularGhost::restoring(escape, damage, *restores)
            }
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub struct Doors(#[schemars(range(max = 12))] pub u8);

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ClueRules {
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
    pub works: Lines,
    pub fails: Lines,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ToolOdds {
    pub chance: Chance,
    #[schemars(range(min = 1, max = 10_000))]
    pub damage: u32,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StanceRules {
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

impl HauntRules {
    pub fn at(&self, difficulty: Difficulty) -> &DifficultyRules {
        [&self.easy, &self.medium, &self.hard][difficulty as usize]
    }

    /// The clue of each door of a house.
    pub fn doors(&self, difficulty: Difficulty) -> impl Iterator<Item = &Id> {
        self.clues
            .iter()
            .flat_map(move |(id, clue)| std::iter::repeat_n(id, clue.doors.at(difficulty).0.into()))
    }

    fn validate_references(&self, faults: &mut Faults) {
        for (id, clue) in &self.clues {
            if clue.kinds.is_empty() {
                faults.at(format!("clues.{id}.kinds"), "a clue needs at least one kind behind it");
            }
            for kind in clue.kinds.keys() {
                faults.refer(format!("clues.{id}.kinds.{kind}"), kind, "kinds", &self.kinds);
            }
        }
        for (id, ghost) in &self.ghosts {
            faults.refer(format!("ghosts.{id}.kind"), &ghost.kind, "kinds", &self.kinds);
        }
        for (id, stance) in &self.stances {
            for tool in stance.tools.keys() {
                faults.refer(format!("stances.{id}.tools.{tool}"), tool, "tools", &self.tools);
            }
        }
        for (id, boss) in &self.bosses {
            if boss.habits.is_empty() {
                faults.at(format!("bosses.{id}.habits"), "a boss needs at least one stance");
            }
            let named = boss.habits.keys().map(|stance| ("habits", stance));
            for (table, stance) in
                named.chain(boss.stances.keys().map(|stance| ("stances", stance)))
            {
                faults.refer(
                    format!("bosses.{id}.{table}.{stance}"),
                    stance,
                    "stances",
                    &self.stances,
                );
            }
        }
    }

    fn validate_endings(&self, faults: &mut Faults) {
        let own = self.tools.iter().map(|(id, tool)| (format!("tools.{id}.chance"), tool.chance));
        let by_stance = self.stances.iter().flat_map(|(stance, rules)| {
            rules.tools.iter().map(move |(tool, odds)| {
                (format!("stances.{stance}.tools.{tool}.chance"), odds.chance)
            })
        });
        for (key, _) in own.chain(by_stance).filter(|(_, chance)| *chance == Chance::NEVER) {
            faults.at(key, "a tool must have some chance of working, or a battle might not end");
        }
        for (id, kind) in &self.kinds {
            for difficulty in
                Difficulty::ALL.into_iter().filter(|&d| kind.at(d).escape == Some(Chance::ALWAYS))
            {
                let key = format!("kinds.{id}.{}.escape", difficulty.id());
                faults.at(key, "must be under 1, or a battle might not end");
            }
        }
    }

    /// There must be writing enough for any house that can be rolled.
    fn validate_house(&self, difficulty: Difficulty, faults: &mut Faults) {
        let (name, doors) = (difficulty.id(), self.doors(difficulty).count());
        let keys = |others: [&str; 2]| {
            let doors = self.clues.keys().map(|id| format!("clues.{id}.doors.{name}"));
            doors.chain(others.map(String::from)).collect::<Vec<String>>()
        };
        if !(self.ghosts_to_catch.into()..=MOST_DOORS as usize).contains(&doors) {
            let least = self.ghosts_to_catch;
            let message = format!(
                "a house needs from ghosts_to_catch ({least}) to {MOST_DOORS} doors, and on {name} it has {doors}"
            );
            faults.among(keys(["ghosts_to_catch", "clues"]), message);
        } else if doors > self.rooms.len() {
            faults.among(
                keys(["rooms", "clues"]),
                format!(
                    "a house on {name} has {doors} doors, but only {} rooms are written",
                    self.rooms.len()
                ),
            );
        }
        for kind in self.kinds.keys() {
            let needed = self
                .doors(difficulty)
                .filter(|clue| self.clues[*clue].kinds.contains_key(kind))
                .count();
            let written = self.ghosts.values().filter(|ghost| ghost.kind == *kind).count();
            if written < needed {
                let message = format!(
                    "on {name}, {needed} doors may hide a {kind}, but only {written} such ghosts are written"
                );
                faults.among(keys(["ghosts", "clues"]), message);
            }
        }
    }
}

impl Section for HauntRules {
    const NAME: &'static str = "haunt";
    const BUILT_IN: &'static str = concat!(
        include_str!("../../../rules/haunt/numbers.toml"),
        include_str!("../../../rules/haunt/tools.toml"),
        include_str!("../../../rules/haunt/rooms.toml"),
        include_str!("../../../rules/haunt/ghosts.toml"),
        include_str!("../../../rules/haunt/bosses.toml"),
        include_str!("../../../rules/haunt/lines.toml"),
    );

    fn validate(&self, faults: &mut Faults) {
        if !is_name(&self.default_name) {
            faults.at("default_name", "must be a name, with no spaces around it");
        }
        let sizes = [
            ("kinds", self.kinds.len(), MOST_SORTS),
            ("clues", self.clues.len(), MOST_SORTS),
            ("tools", self.tools.len(), MOST_SORTS),
            ("stances", self.stances.len(), MOST_SORTS),
            ("bosses", self.bosses.len(), 100),
        ];
        let misfits =
            Vec::from_iter(sizes.into_iter().filter(|(_, size, most)| !(1..=*most).contains(size)));
        for (table, size, most) in &misfits {
            faults.at(*table, format!("there must be 1 to {most} {table}, and there are {size}"));
        }
        self.validate_references(faults);
        self.validate_endings(faults);
        if misfits.is_empty() {
            Difficulty::ALL
                .into_iter()
                .for_each(|difficulty| self.validate_house(difficulty, faults));
        }
    }
}
