//! `lab report`.

use std::fs;
use std::path::PathBuf;

use clap::Args;
use grimling::internal::lab::report;
use serde_json::json;

use super::check::gather;
use crate::args::Options;
use crate::failure::{Failure, shown};
use crate::{destination, output, rules};

#[derive(Args)]
pub struct ReportArgs {
    /// The page to write
    #[arg(long, value_name = "FILE.html")]
    out: PathBuf,
}

pub fn run(ReportArgs { out }: &ReportArgs, options: &Options) -> Result<(), Failure> {
    let rules = rules::in_force(options)?;
    destination::check(out, options)?;
    // A haunt too large for the balance checks says so in its own section.
    let checks = gather(&rules, true, options).or_else(|_| gather(&rules, false, options))?;
    fs::write(out, report(&rules, &checks)).map_err(|error| Failure::file("write", out, &error))?;
    let object = json!({ "type": "report", "out": out.to_string_lossy() });
    output::either(options, &object, &format!("The report is in {}.", shown(out)))
}
