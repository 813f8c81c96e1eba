//! `lab rank`.

use clap::{Args, value_parser};
use grimling::internal::Sorting;
use grimling::internal::lab::{Climbed, Gain, Hinted, Mountains, Ranking, Thing, Worth};
use grimling::internal::text::percent_to;
use serde_json::json;

use super::joined;
use crate::args::Options;
use crate::failure::Failure;
use crate::{output, rules};

/// The planning bot plays one campaign for each so many fights.
const FIGHTS_A_CAMPAIGN: u64 = 12;
const MOST_RUNS: u64 = 10_000;

#[derive(Args)]
pub struct RankArgs {
    /// Only these: ids, or move, item, starter, ability, trait, relic, event, tier or climb [default: everything]
    #[arg(value_name = "ID")]
    only: Vec<String>,
    /// How many fights to try each thing in
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = value_parser!(u64).range(1..=100_000))]
    fights: u64,
    /// How many whole climbs to try each relic, event and tier in [default: half of --fights]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MOST_RUNS))]
    runs: Option<u64>,
    /// The tier for relics and events [default: one that the planning bot wins now and then]
    #[arg(long, value_name = "N")]
    tier: Option<u32>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "T", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print comma-separated values
    #[arg(long)]
    csv: bool,
}

struct Row {
    worth: Worth,
    hinted: Hinted,
    is_fought: bool,
    climbed: Option<Climbed>,
}

pub fn run(args: &RankArgs, options: &Options) -> Result<(), Failure> {
    let (rules, seed) = (rules::in_force(options)?, options.seed.unwrap_or(0));
    let (rules, threads) = (rules.ranch(), args.threads.map_or(0, usize::from));
    let things = Thing::select(&args.only, rules).map_err(Failure::Refused)?;
    let climbed = Vec::from_iter(things.iter().copied().filter(|it| it.is_climbed(rules)));
    let mountains = (!climbed.is_empty() || args.tier.is_some())
        .then(|| Mountains::new(rules, args.tier, seed));
    let mountains = mountains.transpose().map_err(Failure::Refused)?;
    let runs = args.runs.unwrap_or(args.fights.div_ceil(2).min(MOST_RUNS));

    let ranking =
        Ranking::new(things, rules, (args.fights / FIGHTS_A_CAMPAIGN).clamp(2, 100), seed);
    let steps = args.fights * ranking.things.len() as u64 + ranking.turns();
    let (worths, (hinted, run)) = super::watched(steps, "fights", |progress| {
        (
            ranking.measure(args.fights, threads, progress),
            ranking.hinted(args.only.is_empty(), threads, progress),
        )
    });
    let climbs = super::watched(runs * climbed.len() as u64, "climbs", |progress| {
        mountains.map(|it| it.measure(&climbed, runs, threads, progress)).unwrap_or_default()
    });
    let (mut climbs, found) = (climbs.into_iter(), worths.into_iter().zip(hinted));
    let mut rows =
        Vec::from_iter(ranking.things.iter().zip(found).map(|(thing, (worth, hinted))| {
            let climbed = thing.is_climbed(rules).then(|| climbs.next()).flatten();
            Row { worth, hinted, is_fought: thing.is_fought(rules), climbed }
        }));
    for kind in rows.chunk_by_mut(|a, b| a.worth.kind == b.worth.kind) {
        kind.order_with(|a, b| b.worth.chance.gain.total_cmp(&a.worth.chance.gain));
    }

    let things = rows.iter().map(|row| {
        joined(&[json!(row.worth), json!({ "hinted": row.hinted, "climb": row.climbed })])
    });
    let object = json!({ "type": "rank", "seed": seed.to_string(), "things": Vec::from_iter(things), "run": run });
    let running = run.map(|Hinted { offered, chosen }| {
        format!("Hints say to run in {chosen} of the {offered} turns that offer it.\n")
    });
    let parts = [in_fights(&rows, args.fights, seed), running, in_climbs(&rows, runs, seed)];
    let words = Vec::from_iter(parts.into_iter().flatten()).join("\n");
    output::either(options, &object, &if args.csv { csv(&rows) } else { words })
}

/// Names are left out, since a spreadsheet might take one for a formula. An id starts with a letter.
fn csv(rows: &[Row]) -> String {
    let fields = |Gain { with, without, gain, interval: [low, high] }| {
        format!("{with},{without},{gain},{low},{high}")
    };
    let rows = rows.iter().map(|Row { worth, hinted, climbed, .. }| {
        let Worth { kind, id, fights, offered, only_best, .. } = worth;
        let climb = climbed
            .as_ref()
            .map_or(",".repeat(6), |it| format!("{},{},{}", it.tier, it.runs, fields(it.wins)));
        let (chance, hinted) =
            (fields(worth.chance), format!("{},{}", hinted.offered, hinted.chosen));
        format!("{kind},{id},{fights},{chance},{offered},{only_best},{hinted},{climb}\n")
    });
    "kind,id,fights,with,without,gain,low,high,offered,only_best,hint_offered,hint_chosen,"
        .to_owned()
        + "tier,runs,climb_with,climb_without,climb_gain,climb_low,climb_high\n"
        + &rows.collect::<String>()
}

fn in_fights(rows: &[Row], fights: u64, seed: u64) -> Option<String> {
    let lines = rows.iter().filter(|row| row.is_fought).map(|Row { worth, hinted, .. }| {
        let hinted = (hinted.offered > 0).then(|| hinted.chosen as f64 / hinted.offered as f64);
        let cells = match worth.fights {
            0 => "no fight to try it in".into(),
            _ => format!(
                "{}  {:>9}  {:>6}",
                cells(worth.chance),
                share(Some(worth.only_best)),
                share(hinted)
            ),
        };
        (worth, cells)
    });
    let heading = format!(
        "The chance of winning {fights} close fights with each thing and without, seed {seed}"
    );
    table(&heading, "only best  hinted", lines.collect())
}

fn in_climbs(rows: &[Row], runs: u64, seed: u64) -> Option<String> {
    let mut rows =
        Vec::from_iter(rows.iter().filter_map(|row| Some((&row.worth, row.climbed.as_ref()?))));
    for kind in rows.chunk_by_mut(|a, b| a.0.kind == b.0.kind) {
        kind.order_with(|a, b| {
            a.1.tier.cmp(&b.1.tier).then(b.1.wins.gain.total_cmp(&a.1.wins.gain))
        });
    }
    let lines = rows.into_iter().map(|(worth, Climbed { tier, runs, wins, verdict, chosen })| {
        let cells = match runs {
            0 => "no run to try it in".into(),
            _ => {
                format!("{}  {tier:>4}  {runs:>5}  {:>6}  {verdict}", cells(*wins), share(*chosen))
            }
        };
        (worth, cells)
    });
    let heading = format!(
        "The planning bot's wins on {runs} mountains with each thing and without, seed {seed}"
    );
    table(&heading, "tier   runs  chosen  with it, wins are", lines.collect())
}

fn share(share: Option<f64>) -> String {
    share.map_or("-".into(), |share| percent_to(share, 1))
}

fn cells(found: Gain) -> String {
    let [with, without] = [found.with, found.without].map(|chance| percent_to(chance, 1));
    let [gain, low, high] = found.points();
    format!("{with:>6}  {without:>7}  {gain:>+6.1}  {low:>+5.1} to {high:>+5.1}")
}

/// Each kind under its own headings, of which `columns` are the last.
fn table(heading: &str, columns: &str, lines: Vec<(&Worth, String)>) -> Option<String> {
    let width = lines.iter().map(|(worth, _)| worth.id.len()).max()?.max("starter".len());
    let mut text = format!("{heading}\n");
    for kind in lines.chunk_by(|a, b| a.0.kind == b.0.kind) {
        text += &format!(
            "\n{:width$}    with  without    gain    95% interval  {columns}\n",
            kind[0].0.kind
        );
        text.extend(kind.iter().map(|(worth, cells)| format!("{:width$}  {cells}\n", worth.id)));
    }
    Some(text)
}
