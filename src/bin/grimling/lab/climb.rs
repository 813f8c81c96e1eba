//! The table that `lab sim climb` prints.

use grimling::internal::lab::climb::{Expedition, Pace};
use grimling::internal::lab::interval;
use serde_json::json;

use super::estimate;
use crate::args::Options;
use crate::failure::Failure;
use crate::output;

pub fn print(
    pace: &Pace,
    expedition: &Expedition,
    seed: u64,
    options: &Options,
) -> Result<(), Failure> {
    let Expedition { policy, tier, random_rewards, relics } = expedition;
    let (games, wins) = (pace.games, pace.wins);
    let object = json!({
        "type": "sim", "game": "climb", "policy": policy, "seed": seed.to_string(),
        "tier": tier, "random_rewards": random_rewards, "relics": relics,
        "games": games, "wins": wins, "win": wins as f64 / games as f64,
        "interval": interval(wins, games), "turns": pace.turns as f64 / games as f64,
        "pace": pace,
    });
    let rows =
        pace.table().into_iter().map(|(measure, figure)| format!("  {measure:27} {figure}\n"));
    let careless = if *random_rewards { ", with random rewards" } else { "" };
    let carrying: String = relics.iter().map(|id| format!(", with {id}")).collect();
    let text = format!(
        "The climb at tier {tier}, played by {}{careless}{carrying}, seed {seed}\n{}\n{}",
        policy.describe(),
        estimate(wins, games),
        rows.collect::<String>()
    );
    output::either(options, &object, &text)
}
