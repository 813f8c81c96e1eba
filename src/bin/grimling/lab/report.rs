//! `lab report`.

use std::fs;
use std::path::PathBuf;

use clap::{Args, value_parser};
use grimling::internal::lab::ranch::check_principles;
use grimling::internal::lab::{report, report_games};
use grimling::lab::Plan;
use serde_json::json;

use super::check::{balance, pasteable};
use crate::args::Options;
use crate::failure::{Failure, shown};
use crate::{destination, output, rules};

#[derive(Args)]
pub struct ReportArgs {
    /// The page to write
    #[arg(long, value_name = "FILE.html")]
    out: PathBuf,
    /// How many of the ranch's campaigns to play, with five climbs a tier for each; more give narrower intervals
    #[arg(long, value_name = "N", default_value_t = 40, value_parser = value_parser!(u64).range(1..=1_000_000))]
    games: u64,
    /// Check only the balance of these, as for `lab check`; it saves minutes
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    only: Vec<String>,
}

pub fn run(ReportArgs { out, games, only }: &ReportArgs, options: &Options) -> Result<(), Failure> {
    let rules = rules::in_force(options)?;
    destination::check(out, options)?;
    // A haunt too large for the balance checks says so in its own section.
    let balance = balance(&rules, only);
    let balance = if only.is_empty() { balance.unwrap_or_default() } else { balance? };
    let checks = pasteable([check_principles(rules.ranch()), balance].concat(), options);
    let plan = Plan::new(*games).seed(options.seed.unwrap_or(0));
    let page = super::watched(report_games(&rules, plan), "games", |progress| {
        report(&rules, &checks, plan, progress)
    });
    fs::write(out, page).map_err(|error| Failure::file("write", out, &error))?;
    let object = json!({ "type": "report", "out": out.to_string_lossy() });
    output::either(options, &object, &format!("The report is in {}.", shown(out)))
}
