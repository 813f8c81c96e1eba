mod campaign;
mod campaign_traits;
mod campaign_wardens;
mod challenges;
mod content;
mod monsters;
mod riddles;
pub mod table;
mod team_codes;

use std::sync::LazyLock;

use super::{Element, Monster, RanchRules, Ratio};
use crate::rulebook::{Layer, Rules, RulesError, load};

pub fn rules() -> &'static RanchRules {
    static RULES: LazyLock<Rules> = LazyLock::new(Rules::built_in);
    RULES.ranch()
}

const BEES: &str = include_str!("../../../../examples/mods/bees.toml");

pub const RIDDLES: &str = include_str!("../../../../examples/mods/riddles.toml");

/// The example mod, and then these changes.
fn try_bees(changes: &str) -> Result<Rules, RulesError> {
    load(&[BEES, changes].map(|text| Layer::file("mod", text.as_bytes())))
}

pub fn with_bees(changes: &str) -> Rules {
    try_bees(changes).unwrap()
}

/// The mod of counters, cooldowns and joined tests, and then these changes.
pub fn try_riddles(changes: &str) -> Result<Rules, RulesError> {
    load(&[RIDDLES, changes].map(|text| Layer::file("mod", text.as_bytes())))
}

pub fn raised(element: Element, level: u32, ratio: f64) -> Monster {
    Monster::raised_in(rules(), element, None, level, Ratio::from_f64(ratio).unwrap())
}
