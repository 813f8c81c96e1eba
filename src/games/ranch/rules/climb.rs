//! The climb: its stretches, rewards, prices and tiers.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::events::EventRules;
use super::world::Amount;
use super::{Perks, RanchRules};
use crate::engine::chance::Chance;
use crate::engine::decimal::Decimal;
use crate::engine::section::{Id, Table};
use crate::games::ranch::monster::TRAIT_SLOTS;

/// The climb: one run up the mountain, a generation to each stretch.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ClimbRules {
    #[serde(default)]
    pub layout: Layout,
    /// The most ways up, side by side.
    #[schemars(range(min = 2, max = 4))]
    pub lanes: usize,
    /// With `forks`, the chance that a narrow floor leads to the whole of the next. With `lanes`,
    /// that of a link between two neighbouring lanes, if the floor below had one.
    pub crossing: Chance,
    /// The coins that a run starts with.
    #[schemars(range(max = 10_000))]
    pub purse: u32,
    /// The items that a run starts with.
    pub kit: Table<Amount>,
    /// What the team gets back after each fight. It wakes nobody.
    pub breather: Relief,
    /// What a night's sleep gives back. It wakes the fainted too.
    pub sleep: Relief,
    /// What evolving gives back. It wakes nobody.
    pub evolving: Relief,
    /// The coins for passing over a reward.
    #[schemars(range(max = 10_000))]
    pub pass: u32,
    /// A move can be offered this many levels before anyone would learn it.
    #[schemars(range(max = 100))]
    pub early_moves: u32,
    /// Whether a move learned with no place free stays spare until the player readies it.
    /// Otherwise a better one replaces a ready move unasked.
    #[serde(default)]
    pub keeps_ready_moves: bool,
    /// Whether an event's choice is closed when nothing that it gives would be of use.
    #[serde(default)]
    pub closes_useless_choices: bool,
    /// Whether a question with one sensible answer goes unasked, one basic attack stands for both
    /// once the ratio is settled, and only a monster's likeliest spare moves are listed.
    #[serde(default)]
    pub asks_only_choices: bool,
    /// Whether a thing is offered only if it could help this team, in the floors that are left.
    #[serde(default)]
    pub fits_offers: bool,
    /// Whether a mother has only one child, and a trait goes to only one of a litter.
    #[serde(default)]
    pub shares_out: bool,
    /// The attacks that a recruit's past or a child's upbringing counts as.
    #[schemars(range(min = 4, max = 1000))]
    pub upbringing: u32,
    /// The chance that a child with a free slot has a trait that it did not inherit.
    pub surprise: Chance,
    pub rewards: Rewards,
    pub pedlar: Pedlar,
    pub score: Scoring,
    /// One to five, from the foot of the mountain.
    pub stretches: Table<Stretch>,
    /// The daily climb's own stretches. Without any, it has the others.
    #[serde(default)]
    pub daily: Table<Stretch>,
    /// In order, from tier 1. Each tier has the hardships of those below it too.
    pub tiers: Table<Tier>,
    /// What can happen on the way.
    pub events: Table<EventRules>,
    pub story: ClimbStory,
}

/// How a stretch's map is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Layout {
    /// Each stop is drawn by itself. The first floor is all fights, and the last but one all rests.
    #[default]
    Lanes,
    /// Every fork has stops of different kinds, and the last has a rest. Each fight shows what it
    /// pays. No problem comes twice in a stretch, and no plan twice in a run, while others are left.
    Forks,
}

/// Shares of what each monster has when full.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Relief {
    /// The share of its health.
    #[schemars(range(max = 1))]
    pub health: Decimal,
    /// The share of its MP.
    #[schemars(range(max = 1))]
    pub mp: Decimal,
}

/// A kind of reward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Prize {
    Move,
    /// To a move that is ready.
    Improvement,
    Trait,
    /// One of those that are never met in the wild, other than a blend.
    RareTrait,
    Recruit,
    Relic,
}

impl Prize {
    pub fn name(self) -> &'static str {
        ["move", "improvement", "trait", "rare trait", "recruit", "relic"][self as usize]
    }
}

/// What is offered. Each list is shuffled, and the first three that can be had are shown. With
/// `forks`, the map promises the first, and two are of that kind.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rewards {
    /// After a wild fight.
    #[schemars(length(min = 1, max = 40))]
    pub wild: Vec<Prize>,
    /// After a hard fight.
    #[schemars(length(min = 1, max = 40))]
    pub hard: Vec<Prize>,
    /// After any warden but the last.
    #[schemars(length(min = 1, max = 40))]
    pub warden: Vec<Prize>,
    /// For training at a rest.
    #[schemars(length(min = 1, max = 40))]
    pub training: Vec<Prize>,
}

/// What the pedlar sells, and for how many coins.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Pedlar {
    /// What is on the shelf besides items.
    #[schemars(length(max = 5))]
    pub shelf: Vec<Prize>,
    /// How many kinds of item are for sale at once.
    #[schemars(range(max = 4))]
    pub kinds: usize,
    /// The price of each item that can be for sale.
    pub items: Table<Amount>,
    /// The price of a move, or of an improvement.
    pub r#move: Amount,
    /// The price of a trait.
    pub r#trait: Amount,
    /// The price of a recruit.
    pub recruit: Amount,
    /// The price of a relic.
    pub relic: Amount,
    /// What the pedlar pays for one of your relics.
    pub buys_relic: Amount,
    /// Whether a relic that changes prices does so at the very stall where it is bought or sold.
    #[serde(default)]
    pub reprices: bool,
}

/// The points for each thing done.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scoring {
    /// For each floor left behind.
    pub floor: Amount,
    /// For each wild fight won.
    pub wild: Amount,
    /// For each hard fight won.
    pub hard: Amount,
    /// For each warden beaten.
    pub warden: Amount,
    /// For reaching the top.
    pub summit: Amount,
    /// For reaching it with the whole team unhurt, and so in proportion.
    pub health: Amount,
    /// The share that each tier adds to the total.
    pub per_tier: Decimal,
}

/// One generation's part of the mountain.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Stretch {
    /// Its name.
    #[schemars(length(min = 1, max = 20))]
    pub name: String,
    /// Told on setting foot on it.
    #[schemars(length(min = 1))]
    pub arrival: String,
    /// The team's level on each floor. The last is the warden's.
    #[schemars(length(min = 3, max = 16), inner(range(min = 1, max = 100)))]
    pub levels: Vec<u32>,
    pub stops: Stops,
    /// So many floors at its foot have only lone wild monsters and events.
    #[schemars(range(min = 1, max = 16))]
    pub gentle_floors: usize,
    /// The chance that a wild fight is with two.
    pub pair: Chance,
    /// The ids of the regions whose wild monsters live here.
    #[schemars(length(min = 1, max = 20))]
    pub wilds: Vec<Id>,
    /// The ids of the regions whose line-ups are copied by the keepers of hard fights.
    #[schemars(length(min = 1, max = 20))]
    pub rivals: Vec<Id>,
    /// Those who may wait at its top, by the id of their region.
    pub wardens: Table<Meeting>,
    /// Its wild fights.
    pub wild: Opposition,
    /// Its hard fights.
    pub hard: Opposition,
    /// Its warden's fight.
    pub warden: Opposition,
    /// The levels that its warden's monsters gain for each stop that is not a fight.
    #[serde(default)]
    #[schemars(range(max = 5))]
    pub dawdling: u32,
}

/// How likely each kind of stop is.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Stops {
    /// A wild fight.
    #[schemars(range(min = 1, max = 1000))]
    pub fight: u32,
    /// A hard fight.
    #[schemars(range(max = 1000))]
    pub hard: u32,
    /// A place to sleep or train.
    #[schemars(range(max = 1000))]
    pub rest: u32,
    /// The pedlar.
    #[schemars(range(max = 1000))]
    pub pedlar: u32,
    /// A written event.
    #[schemars(range(max = 1000))]
    pub event: u32,
}

/// What a warden says on the mountain.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Meeting {
    /// Told before the fight.
    #[schemars(length(min = 1))]
    pub greeting: String,
    /// Told when the warden is beaten.
    #[schemars(length(min = 1))]
    pub beaten: String,
}

/// How strong one kind of fight is, and what it pays.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Opposition {
    /// For each foe, the levels by which it is above the team, or below. A hard fight or a warden
    /// fields as many as are listed. A lone wild monster has the first, and a pair the last two.
    #[schemars(length(min = 1, max = 3), inner(range(min = -10, max = 20)))]
    pub leads: Vec<i32>,
    /// The share of its health that each foe starts with.
    #[serde(default = "Decimal::one")]
    #[schemars(range(min = 0.1, max = 1))]
    pub health: Decimal,
    /// The share of its MP that each foe starts with.
    #[serde(default = "Decimal::one")]
    #[schemars(range(max = 1))]
    pub mp: Decimal,
    /// The chance that a foe is given a trait, and then a second, if it has room.
    #[serde(default)]
    #[schemars(length(max = TRAIT_SLOTS))]
    pub traits: Vec<Chance>,
    /// The coins for winning.
    #[schemars(range(max = 10_000))]
    pub coins: u32,
}

/// A kind of fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Bout {
    Wild,
    Hard,
    Warden,
}

/// A named hardship.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tier {
    /// Its name.
    #[schemars(length(min = 1, max = 20))]
    pub name: String,
    /// The fights that `relic`, `lead` and `traits` apply to.
    #[serde(default)]
    #[schemars(length(max = 3))]
    pub fights: Vec<Bout>,
    /// How many of the first stretches are spared those.
    #[serde(default)]
    #[schemars(range(max = 8))]
    pub spares: usize,
    /// The id of a relic that the foes carry.
    pub relic: Option<Id>,
    /// The levels that the last foe gains.
    #[serde(default)]
    #[schemars(range(max = 10))]
    pub lead: u32,
    /// The traits that each foe gains, if it has room.
    #[serde(default)]
    #[schemars(range(max = TRAIT_SLOTS))]
    pub traits: usize,
    /// What it changes outside fights.
    #[serde(default)]
    pub perks: Perks,
}

/// The climb's writing.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ClimbStory {
    /// Told as a run begins.
    #[schemars(length(min = 1))]
    pub opening: String,
    /// The keepers of hard fights.
    #[schemars(length(min = 1, max = 100), inner(length(min = 1, max = 20)))]
    pub rivals: Vec<String>,
    /// One is told at each rest.
    #[schemars(length(min = 1, max = 100), inner(length(min = 1)))]
    pub rests: Vec<String>,
    /// One is told on meeting the pedlar.
    #[schemars(length(min = 1, max = 100), inner(length(min = 1)))]
    pub pedlars: Vec<String>,
    /// Told before breeding.
    #[schemars(length(min = 1))]
    pub winter: String,
    /// Told when a team of one is given a mate, with {monster} and {mate}.
    #[schemars(length(min = 1))]
    pub mate: String,
    /// One is told when the team falls.
    #[schemars(length(min = 1, max = 100), inner(length(min = 1)))]
    pub falls: Vec<String>,
    /// Told at the top, with {monster} and {founder}.
    #[schemars(length(min = 1))]
    pub summit: String,
}

impl Stretch {
    pub fn opposition(&self, bout: Bout) -> &Opposition {
        [&self.wild, &self.hard, &self.warden][bout as usize]
    }

    /// The warden's is one of them.
    pub fn floors(&self) -> usize {
        self.levels.len()
    }

    pub fn top_level(&self) -> u32 {
        self.levels[self.floors() - 1]
    }
}

impl RanchRules {
    /// A climb starts and loads only under rules that have one.
    pub(crate) fn climb(&self) -> &ClimbRules {
        self.climb.as_ref().expect("these rules were checked for a climb")
    }
}
