//! The campaign's pace, the habits of wild monsters, and the story.

use schemars::JsonSchema;
use serde::Deserialize;

use super::RanchRules;
use super::relics::MOST_RELICS;
use super::{MOST_RELIC_PASSIVES, Passive};
use crate::engine::chance::Chance;
use crate::engine::decimal::Decimal;
use crate::engine::dice::Dice;
use crate::engine::section::Id;

/// The pace of the campaign.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CampaignRules {
    /// The name of a keeper who gives none.
    #[schemars(length(min = 1, max = 32))]
    pub keeper: String,
    /// The keeper's levels that open each place in the team. The first is 1.
    #[schemars(length(min = 1, max = 3), inner(range(min = 1, max = 100)))]
    pub team_places: Vec<u32>,
    /// The most monsters and eggs that the ranch holds.
    #[schemars(range(min = 3, max = 5000))]
    pub stable_size: usize,
    /// The most eggs at a time.
    #[schemars(range(min = 1, max = 6))]
    pub nest_size: usize,
    /// The fights to win before an egg hatches, on coming home.
    #[schemars(range(min = 1, max = 100))]
    pub hatch_wins: u32,
    /// The attacks that a hatchling's first lesson counts as.
    #[schemars(range(min = 2, max = 1000))]
    pub lesson_attacks: u32,
    /// The attacks that a wild monster has made, for each level above the first.
    #[schemars(range(min = 1, max = 1000))]
    pub wild_attacks: u32,
    pub experience: ExperienceRules,
    pub catch_up: CatchUp,
    /// The chance of catching a monster at full health.
    #[schemars(range(min = 0.01))]
    pub catch_unhurt: Chance,
    /// What that chance rises to as its health runs out.
    #[schemars(range(min = 0.01))]
    pub catch_spent: Chance,
    /// The share of the keeper's full health that running away costs.
    #[schemars(range(max = 1))]
    pub run_cost: Decimal,
    /// The share of health and MP that a rest gives back. It wakes the fainted too.
    #[schemars(range(min = 0.01, max = 1))]
    pub rest: Decimal,
    pub no_contest: NoContest,
    /// Whether a condition that is given again, in a turn that counts for it, acts in that turn and
    /// then has all the turns given. If not, it is renewed only for longer, and then skips the turn.
    #[serde(default)]
    pub full_renewal: bool,
    /// How wardens choose their moves.
    #[serde(default)]
    pub planner: Planning,
    /// The chance that a hatchling with a free slot has a trait that it did not inherit.
    #[serde(default = "never")]
    pub surprise: Chance,
    /// Whether a keeper who has lost to the next warden can go straight back, with no path.
    #[serde(default)]
    pub retry: bool,
    /// Whether an event's choice is closed when nothing that it gives would be of use.
    #[serde(default)]
    pub closes_useless_choices: bool,
    /// The levels at which wardens return after the ending, one after another. Those above the
    /// highest cap are left out.
    #[serde(default)]
    #[schemars(length(max = 100), inner(range(min = 2, max = 100)))]
    pub rematch_levels: Vec<u32>,
    /// The ids of the relics that a friend's team holds in a challenge, since it acts second.
    #[serde(default)]
    #[schemars(length(max = MOST_RELICS))]
    pub challenge_relics: Vec<Id>,
}

fn never() -> Chance {
    Chance::NEVER
}

impl RanchRules {
    pub(crate) fn rematch_levels(&self) -> &[u32] {
        let (levels, top) = (&self.campaign.rematch_levels, self.growth.top_level());
        &levels[..levels.partition_point(|&level| level <= top)]
    }
}

/// Recordings rerun it, so each way of planning stays just as it was released.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Planning {
    /// Tries each attack, and plays the exchange out with both sides hitting their hardest.
    #[default]
    Exchange,
}

/// What a beaten or caught foe is worth to the keeper.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ExperienceRules {
    /// The worth of any foe.
    #[schemars(range(min = 1, max = 100_000))]
    pub base: u32,
    /// Added for each of the foe's levels.
    #[schemars(range(max = 10_000))]
    pub per_level: u32,
    /// Multiplies the worth of a warden's monster.
    pub warden: Decimal,
    /// The share added for each step along the path.
    #[schemars(range(max = 1))]
    pub per_step: Decimal,
    /// Worth falls evenly, to nothing for a foe this many levels below the keeper.
    #[schemars(range(min = 1, max = 100))]
    pub outgrown: u32,
    /// Multiplies the worth of the wild monsters that come back with a returning warden.
    #[schemars(range(min = 1, max = 20))]
    pub rematch: Option<Decimal>,
}

/// The levels that a monster below the keeper's level gains from a win.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CatchUp {
    /// If it attacked. Without this, a hatchling might never grow on foes that are outgrown. With
    /// `per_attack`, it is the most attacks that count.
    #[schemars(range(min = 1, max = 100))]
    pub fought: u32,
    /// If it did not attack.
    #[schemars(range(max = 100))]
    pub watched: u32,
    /// It catches up no further than this many levels above the strongest foe that was beaten.
    #[schemars(range(min = 1, max = 100))]
    pub above_foe: Option<u32>,
    /// What each attack is worth, as a share of the level that it is catching up to. An attack is
    /// worth a level at least.
    #[schemars(range(max = 1))]
    pub per_attack: Option<Decimal>,
    /// Whether a bred monster that is still young gains nothing from a fight unless it attacked.
    #[serde(default)]
    pub young_must_attack: bool,
}

impl CatchUp {
    /// The level that a monster of `level` is lifted to. It may be below `level`, and then does
    /// nothing.
    pub fn lift(&self, level: u32, attacks: u32, keeper: u32, foe: u32) -> u32 {
        let ceiling = self.above_foe.map_or(keeper, |above| keeper.min(foe + above));
        let gain = match (attacks.min(self.fought), self.per_attack) {
            (0, _) => self.watched,
            (_, None) => self.fought,
            (counted, Some(share)) => share.of(ceiling * counted).max(counted),
        };
        ceiling.min(level + gain)
    }
}

/// A wild fight can be finished with one key if basic attacks are sure to win it within these.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NoContest {
    /// The most turns that it may take.
    #[schemars(range(max = 20))]
    pub turns: u32,
    /// The share of full health that may be lost.
    #[schemars(range(max = 1))]
    pub health: Decimal,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Habit {
    /// Its name, shown beside the foe.
    #[schemars(length(min = 1, max = 12))]
    pub name: String,
    /// How it fights, in a few words.
    #[schemars(length(min = 1, max = 40))]
    pub description: String,
    /// One step a turn, round and round.
    #[schemars(length(min = 1, max = 12))]
    pub pattern: Vec<Urge>,
    /// What a wild monster with this habit does unasked. One of them may have `times`.
    #[serde(default)]
    #[schemars(length(max = MOST_RELIC_PASSIVES))]
    pub passives: Vec<Passive>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Urge {
    /// A basic attack.
    Basic,
    /// Whatever does the most damage.
    Strongest,
    /// Any learned move that it can use.
    Trick,
    /// Nothing.
    Idle,
    /// Runs away, which ends the fight.
    Flee,
}

/// The campaign's writing.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Story {
    /// Told as a campaign begins.
    #[schemars(length(min = 1))]
    pub opening: String,
    /// With {monster} and {keeper}.
    #[schemars(length(min = 1))]
    pub starter: String,
    /// Told when a trip is lost.
    #[schemars(length(min = 1))]
    pub defeat: String,
    /// The ending's first line, with {monster} and {type}.
    #[schemars(length(min = 1))]
    pub founder: String,
    /// In its place, if the line began with the keeper's first monster.
    #[schemars(length(min = 1))]
    pub first_founder: Option<String>,
    /// A line for each generation, with {mother}, {father}, {physical} and {magical} too.
    #[schemars(length(min = 1))]
    pub descendant: String,
    /// The last line, with {keeper}, {fights} and {generation} too.
    #[schemars(length(min = 1))]
    pub ending: String,
    /// In its place, once the last warden to return is beaten.
    #[schemars(length(min = 1))]
    pub closing: Option<String>,
    /// Names offered for new monsters.
    #[schemars(length(min = 1, max = 1000), inner(length(min = 1, max = 32)))]
    pub names: Vec<String>,
    pub tips: Tips,
}

impl Story {
    /// One that is not taken, for as long as there is one.
    pub fn free_name(&self, is_taken: impl Fn(&str) -> bool, dice: &mut impl Dice) -> String {
        let first = dice.below(self.names.len() as u32) as usize;
        let mut in_turn = self.names[first..].iter().chain(&self.names);
        in_turn.find(|name| !is_taken(name)).unwrap_or(&self.names[first]).clone()
    }
}

/// Each is told once. An empty one is not told.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tips {
    /// At the first fight.
    pub fight: String,
    /// At the first fork of a path.
    pub fork: String,
    /// On first coming home.
    pub home: String,
    /// When a monster first reaches its level cap.
    pub cap: String,
    /// When the first egg hatches.
    pub hatch: String,
    /// At the second fight, with the leader as {monster} and its {ability}.
    #[serde(default)]
    pub ability: String,
    /// When a monster with a trait is first in sight.
    #[serde(default)]
    pub traits: String,
    /// On first coming to a warden who has a tactic.
    #[serde(default)]
    pub plan: String,
    /// On first setting out for a warden who keeps up.
    #[serde(default)]
    pub keeps_up: String,
    /// When a parent first has a trait to pass on.
    #[serde(default)]
    pub inherit: String,
    /// When a monster first makes the leap in health, with that {level}.
    #[serde(default)]
    pub leap: String,
    /// When the first warden returns.
    #[serde(default)]
    pub rematch: String,
}
