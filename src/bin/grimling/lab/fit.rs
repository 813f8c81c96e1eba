//! `lab fit`.

use std::fs;
use std::path::PathBuf;

use clap::{Args, value_parser};
use grimling::internal::lab::Fit;
use grimling::lab::Plan;
use serde_json::json;

use super::sim::measures;
use super::watched;
use crate::args::Options;
use crate::failure::{Failure, shown};
use crate::{destination, output, rules};

#[derive(Args)]
pub struct FitArgs {
    /// The weights' file to write
    #[arg(long, value_name = "FILE.json")]
    out: PathBuf,
    /// How many climbs to fit them to, over all tiers
    #[arg(long, value_name = "N", default_value_t = 1100, value_parser = value_parser!(u64).range(1..=20_000))]
    games: u64,
}

pub fn run(FitArgs { out, games }: &FitArgs, options: &Options) -> Result<(), Failure> {
    let (rules, seed) = (rules::in_force(options)?, options.seed.unwrap_or(0));
    destination::check(out, options)?;
    let fit = watched(*games, "games", |progress| {
        Fit::new(rules.ranch(), Plan::new(*games).seed(seed), progress)
    });
    let Fit { wins, foretold, file } = fit.map_err(Failure::Refused)?;
    fs::write(out, format!("{file:#}\n")).map_err(|error| Failure::file("write", out, &error))?;
    let object = json!({
        "type": "fit", "out": out.to_string_lossy(), "games": games, "wins": wins, "foretold": foretold,
    });
    let text = format!(
        "With the weights in force, the advised bot won {wins} of {games} climbs.\n{}The new weights are in {}.",
        measures(foretold.table().collect()),
        shown(out)
    );
    output::either(options, &object, &text)
}
