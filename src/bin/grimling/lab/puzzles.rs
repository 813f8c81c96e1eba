//! `lab puzzles`.

use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum, value_parser};
use grimling::internal::Sorting;
use grimling::internal::lab::puzzles::{Finder, Goal, Harvest, Puzzle, read, write};
use grimling::internal::text::{count, decode};
use grimling::lab::Plan;
use serde_json::json;

use crate::args::Options;
use crate::failure::{Failure, shown};
use crate::{destination, files, output, rules};

const MOST_PUZZLES: u64 = 2000;
const FILE_LIMIT: usize = 4 << 20;

#[derive(Args)]
pub struct PuzzlesArgs {
    /// How many puzzles to write
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MOST_PUZZLES))]
    count: u64,
    /// The file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Start from this file's puzzles: prove each, mend or drop those that fail, and find the rest
    #[arg(long, value_name = "FILE")]
    keep: Option<PathBuf>,
    /// What the new puzzles ask for
    #[arg(long, ignore_case = true, default_value = "win")]
    goal: GoalArg,
    /// Moves, types, abilities, traits, relics or habits; each new puzzle's answer needs one of them
    #[arg(long, value_name = "ID,...", value_delimiter = ',')]
    needs: Vec<String>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "T", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

#[derive(Clone, Copy, ValueEnum)]
enum GoalArg {
    /// Fell every foe
    Win,
    /// Last for some turns
    Survive,
    /// Win with nobody fainting
    NoFaint,
    /// Make a catch that cannot fail
    Catch,
}

pub fn run(args: &PuzzlesArgs, options: &Options) -> Result<(), Failure> {
    let (rules, seed, out) = (rules::in_force(options)?, options.seed.unwrap_or(0), &args.out);
    let keep = args.keep.as_deref().map(read_file).transpose()?.unwrap_or_default();
    destination::check(out, options)?;
    let plan = Plan::new(args.count).seed(seed).threads(args.threads.map_or(0, usize::from));
    let goal = [Goal::Win, Goal::Survive(1), Goal::NoFaint, Goal::Catch][args.goal as usize];
    let harvest = super::watched(args.count, "puzzles", |progress| {
        Finder::needing(&args.needs, &rules)?.with_goal(goal).find(&keep, plan, progress)
    });
    let harvest = harvest.map_err(Failure::Refused)?;
    let Harvest { pack, drafts, mended, dropped, failings } = &harvest;
    let puzzles: Vec<Puzzle> = pack.iter().map(|found| found.puzzle.clone()).collect();
    fs::write(out, write(&puzzles)).map_err(|error| Failure::file("write", out, &error))?;

    let mut text = format!(
        "Wrote {} to {}, after {drafts} drafts with seed {seed}.\n",
        count(args.count, "proved puzzle"),
        shown(out)
    );
    text += &tally("By grade", puzzles.iter().map(|puzzle| puzzle.grade));
    text += &tally("By turns", puzzles.iter().map(|puzzle| puzzle.turns));
    text += &tally("By idea", puzzles.iter().map(|puzzle| puzzle.idea.id()));
    if !args.needs.is_empty() {
        text += &tally("By need", pack.iter().flat_map(|found| &found.needs));
    }
    text.extend((!mended.is_empty()).then(|| format!("Mended: {}\n", mended.join(", "))));
    text.extend(dropped.iter().map(|(id, why)| format!("Dropped {id}: {why}.\n")));
    text.extend(
        (*drafts > 0).then(|| format!("Why drafts were dropped:{}", harvest.failings_in_words())),
    );
    let object = json!({
        "type": "puzzles", "out": out.to_string_lossy(), "seed": seed.to_string(), "drafts": drafts,
        "puzzles": pack, "mended": mended, "dropped": Vec::from_iter(dropped.keys()),
        "why_dropped": dropped, "failings": failings,
    });
    output::either(options, &object, &text)
}

fn read_file(path: &Path) -> Result<Vec<Puzzle>, Failure> {
    let bytes = files::read_up_to(path, FILE_LIMIT)?;
    let refuse = |cause: &dyn Display| Failure::Refused(format!("{}: {cause}", shown(path)));
    if bytes.len() > FILE_LIMIT {
        return Err(refuse(&"a file of puzzles is at most 4 MiB"));
    }
    read(&decode(&bytes).map_err(|error| refuse(&error))?).map_err(|error| refuse(&error))
}

fn tally<T: Ord + Display>(heading: &str, values: impl Iterator<Item = T>) -> String {
    let mut values = Vec::from_iter(values);
    values.order_with(T::cmp);
    let each =
        Vec::from_iter(values.chunk_by(T::eq).map(|all| format!("{} ({})", all[0], all.len())));
    format!("{heading}: {}\n", each.join(", "))
}
