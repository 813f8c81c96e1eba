//! `lab sweep`.

mod played;

use std::io::{self, Write};

use clap::Args;
use grimling::internal::lab::{Point, Sweep};
use grimling::internal::rulebook;
use grimling::internal::text::{percent, percent_to, short_of_certain};
use serde_json::json;

use super::bar;
use super::question::{Question, RunArgs};
use crate::args::Options;
use crate::failure::Failure;
use crate::{output, rules};

#[derive(Args)]
pub struct SweepArgs {
    #[command(flatten)]
    question: Question,
    /// The rule and its values, both ends included
    #[arg(value_name = "KEY=FROM..TO[:STEP]")]
    sweep: Sweep,
    /// Name the value whose chance of winning comes nearest to this, from 0 to 1
    #[arg(long, value_name = "CHANCE", value_parser = parse_chance)]
    target: Option<f64>,
    /// Print CSV; the value nearest to --target goes to standard error
    #[arg(long)]
    csv: bool,
    #[command(flatten)]
    played: played::PlayedArgs,
    #[command(flatten)]
    run: RunArgs,
}

fn parse_chance(typed: &str) -> Result<f64, String> {
    typed
        .parse()
        .ok()
        .filter(|chance| (0.0..=1.0).contains(chance))
        .ok_or_else(|| "a chance is a number from 0 to 1, like 0.6".into())
}

pub fn run(args: &SweepArgs, options: &Options) -> Result<(), Failure> {
    if args.csv && options.json {
        return Err(Failure::Refused("--csv and --json cannot be used together".into()));
    }
    let layers = rules::layers(options)?;
    let rules = rulebook::load(&layers).map_err(|error| Failure::Refused(error.to_string()))?;
    if let Some(game) = args.question.played(&args.run, &rules)? {
        return played::run(&game, &layers, args, options);
    }
    if args.played != played::PlayedArgs::default() {
        let cause = "--games, --threads and --measure are for the ranch, the climb and the gauntlet; this sweep is exact";
        return Err(Failure::Refused(cause.into()));
    }
    let subject = args.question.subject()?;
    let points: Vec<Point> = args.sweep.run(&subject, &layers).map_err(Failure::Refused)?;
    // The key passed as a rule's, so it starts with a letter and holds nothing to quote.
    let key = &args.sweep.key;
    let nearest = args.target.and_then(|target| {
        let distance = |point: &Point| (point.win - target).abs();
        Some((target, points.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))?))
    });
    let verdict = nearest.map(|(target, Point { value, win })| {
        format!("Nearest to {}: {key}={value}, which wins {}.\n", percent(target), percent(*win))
    });
    if args.csv {
        let rows: String = points
            .iter()
            .map(|Point { value, win }| format!("{value},{:.12}\n", short_of_certain(*win, 12)))
            .collect();
        output::text(&format!("{key},win\n{rows}"))?;
        return Ok(io::stderr().write_all(verdict.unwrap_or_default().as_bytes())?);
    }
    let width = key.len();
    let rows = points.iter().map(|Point { value, win }| {
        format!("{:>width$}  {:>7}{}\n", value.to_string(), percent_to(*win, 2), bar(*win, 30))
    });
    let rows: String = rows.collect();
    let text =
        format!("{}\n{key}     wins\n{rows}{}", subject.describe(), verdict.unwrap_or_default());
    let object = json!({ "type": "sweep", "key": key, "points": points, "target": args.target, "nearest": nearest.map(|(_, point)| point) });
    output::either(options, &object, &text)
}
