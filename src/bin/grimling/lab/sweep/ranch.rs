//! `lab sweep ranch`, which has bots play the same campaigns at each value.

use std::io::{self, Write};

use clap::{Args, ValueEnum, value_parser};
use grimling::internal::lab::{Estimate, PacePoint};
use grimling::internal::text::{count, percent};
use grimling::lab::Plan;
use serde_json::{Value, json};

use super::SweepArgs;
use crate::args::Options;
use crate::failure::Failure;
use crate::lab::watched;
use crate::{output, rules};

const USUAL_CAMPAIGNS: u64 = 40;
const COLUMNS: [&str; 3] = ["campaigns finished", "mean fights to finish", "warden fights won"];

#[derive(Args, Default, PartialEq)]
pub struct RanchArgs {
    /// The ranch: how many campaigns to play at each value [default: 40]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=1_000_000_000))]
    games: Option<u64>,
    /// The ranch: how many threads to use [default: one for each core]
    #[arg(long, value_name = "T", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// The ranch: which chance --target is for [default: finished]
    #[arg(long, ignore_case = true, requires = "target")]
    measure: Option<Measure>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Measure {
    /// That of finishing the campaign
    Finished,
    /// That of winning a fight with a warden
    Wardens,
}

pub fn run(args: &SweepArgs, options: &Options) -> Result<(), Failure> {
    let (bot, layers, seed) = (args.question.bot()?, rules::layers(options)?, options.seed()?);
    let values = args.sweep.ranch_values(&layers).map_err(Failure::Refused)?;
    let games = args.ranch.games.unwrap_or(USUAL_CAMPAIGNS);
    let plan = Plan::new(games).seed(seed).threads(args.ranch.threads.map_or(0, usize::from));
    let points = watched(games * values.len() as u64, "campaigns", |progress| {
        let play = |value| args.sweep.play(value, &layers, bot, plan, progress);
        values.into_iter().map(play).collect::<Result<Vec<PacePoint>, String>>()
    });
    let (points, key) = (points.map_err(Failure::Refused)?, args.sweep.key.as_str());
    let heading = format!(
        "The ranch, played by {}, {} a value, seed {seed}, 95% intervals\n",
        bot.describe(),
        count(games, "campaign")
    );
    let (nearest, verdict) = args.target.map_or((None, String::new()), |target| {
        nearest(&points, key, target, args.ranch.measure.unwrap_or(Measure::Finished))
    });
    if args.csv {
        output::text(&csv(&points, key))?;
        return Ok(io::stderr().write_all((heading + &verdict).as_bytes())?);
    }
    let object = json!({
        "type": "sweep", "game": "ranch", "policy": bot, "games": games, "seed": seed.to_string(),
        "key": key, "points": Vec::from_iter(points.iter().map(object)),
        "target": args.target, "nearest": nearest.map(object),
    });
    output::either(options, &object, &(heading + &table(&points, key) + &verdict))
}

/// The first point nearest to the target, and that in words.
fn nearest<'a>(
    points: &'a [PacePoint],
    key: &str,
    target: f64,
    measure: Measure,
) -> (Option<&'a PacePoint>, String) {
    let column = if measure == Measure::Finished { 0 } else { 2 };
    let figures = points.iter().filter_map(|point| Some((point, point.figures[column]?)));
    let distance = |figure: &Estimate| (figure.value - target).abs();
    let Some((point, figure)) =
        figures.clone().min_by(|a, b| distance(&a.1).total_cmp(&distance(&b.1)))
    else {
        return (None, "No campaign came as far as a warden.\n".into());
    };
    let rivals = figures.filter(|(other, theirs)| {
        let change = theirs.change_since(&figure);
        other.value != point.value && change.is_none_or(|[low, high]| low <= 0.0 && 0.0 <= high)
    });
    let noise = match rivals.count() as u64 {
        0 => String::new(),
        rivals => format!("That is within noise of {}.\n", count(rivals, "other value")),
    };
    let (target, found) = (percent(target), percent(figure.value));
    let (value, name) = (&point.value, COLUMNS[column]);
    (Some(point), format!("Nearest to {target}: {key}={value}, with {found} of {name}.\n{noise}"))
}

fn object(PacePoint { value, figures: [finished, fights, wardens] }: &PacePoint) -> Value {
    json!({
        "value": value,
        "win": finished.map(|share| share.value),
        "interval": finished.and_then(|share| share.interval),
        "fights_to_finish": fights,
        "warden_fights_won": wardens,
    })
}

/// A figure that there is none of is an empty field.
fn csv(points: &[PacePoint], key: &str) -> String {
    let names = ["win", "fights_to_finish", "warden_fights_won"]
        .map(|name| format!(",{name},{name}_low,{name}_high"));
    let rows = points.iter().map(|point| {
        let numbers = point.figures.into_iter().flat_map(|figure| {
            let bound = |end: usize| Some(figure?.interval?[end]);
            [figure.map(|figure| figure.value), bound(0), bound(1)]
        });
        let fields =
            numbers.map(|number| number.map_or(",".into(), |number| format!(",{number:.6}")));
        format!("{}{}\n", point.value, String::from_iter(fields))
    });
    format!("{key}{}\n{}", names.concat(), String::from_iter(rows))
}

fn table(points: &[PacePoint], key: &str) -> String {
    let line =
        |value: &str, [a, b, c]: [&str; 3]| format!("{value:>8}  {a:>25}  {b:>22}  {c:>25}\n");
    let rows = points.iter().map(|point| {
        let cells = point.figures.map(|figure| {
            figure.map_or("-".into(), |it| format!("{} {}", it.written(it.value), it.range()))
        });
        line(&point.value.to_string(), cells.each_ref().map(String::as_str))
    });
    format!("{key}\n{}{}", line("value", COLUMNS), String::from_iter(rows))
}
