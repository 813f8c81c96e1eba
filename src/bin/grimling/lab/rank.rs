//! `lab rank`.

use clap::{Args, value_parser};
use grimling::internal::Sorting;
use grimling::internal::lab::ranch::{Hinted, Ranking, Worth};
use grimling::internal::text::percent_to;
use serde_json::json;

use super::joined;
use crate::args::Options;
use crate::failure::Failure;
use crate::{output, rules};

/// The planning bot plays one campaign for each so many fights.
const FIGHTS_A_CAMPAIGN: u64 = 12;

#[derive(Args)]
pub struct RankArgs {
    /// Only these: ids, or move, item, starter, ability, trait or relic [default: everything]
    #[arg(value_name = "ID")]
    only: Vec<String>,
    /// How many fights to try each thing in
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = value_parser!(u64).range(1..=100_000))]
    fights: u64,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "T", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print comma-separated values
    #[arg(long)]
    csv: bool,
}

type Row = (Worth, Hinted);

pub fn run(args: &RankArgs, options: &Options) -> Result<(), Failure> {
    let (rules, seed) = (rules::in_force(options)?, options.seed.unwrap_or(0));
    let mut ranking =
        Ranking::new(rules.ranch(), (args.fights / FIGHTS_A_CAMPAIGN).clamp(2, 100), seed);
    ranking.keep_only(&args.only).map_err(Failure::Refused)?;
    let (steps, threads) = (
        args.fights * ranking.things.len() as u64 + ranking.turns(),
        args.threads.map_or(0, usize::from),
    );
    let (worths, (hinted, run)) = super::watched(steps, "fights", |progress| {
        (
            ranking.measure(args.fights, threads, progress),
            ranking.hinted(args.only.is_empty(), threads, progress),
        )
    });
    let mut rows: Vec<Row> = worths.into_iter().zip(hinted).collect();
    for kind in rows.chunk_by_mut(|a, b| a.0.kind == b.0.kind) {
        kind.order_with(|a, b| b.0.gain.total_cmp(&a.0.gain));
    }
    let things =
        rows.iter().map(|(worth, hinted)| joined(&[json!(worth), json!({ "hinted": hinted })]));
    let object = json!({ "type": "rank", "seed": seed.to_string(), "things": Vec::from_iter(things), "run": run });
    let heading = format!(
        "The chance of winning {} close fights with each thing and without, seed {seed}\n",
        args.fights
    );
    let running = run.map(|run| {
        format!(
            "\nHints say to run in {} of the {} turns that offer it.\n",
            run.chosen, run.offered
        )
    });
    output::either(
        options,
        &object,
        &if args.csv { csv(&rows) } else { heading + &table(&rows) + &running.unwrap_or_default() },
    )
}

/// Names are left out, since a spreadsheet might take one for a formula. An id starts with a letter.
fn csv(rows: &[Row]) -> String {
    let rows = rows.iter().map(|(worth, hinted)| {
        let Worth { kind, id, fights, with, without, gain, offered, only_best, .. } = worth;
        let [low, high] = worth.interval;
        format!("{kind},{id},{fights},{with},{without},{gain},{low},{high},{offered},{only_best},{},{}\n", hinted.offered, hinted.chosen)
    });
    "kind,id,fights,with,without,gain,low,high,offered,only_best,hint_offered,hint_chosen\n"
        .to_owned()
        + &rows.collect::<String>()
}

fn table(rows: &[Row]) -> String {
    let width =
        rows.iter().map(|(worth, _)| worth.id.len()).max().unwrap_or(0).max("starter".len());
    let mut text = String::new();
    for kind in rows.chunk_by(|a, b| a.0.kind == b.0.kind) {
        text += &format!(
            "\n{:width$}    with  without    gain    95% interval  only best  hinted\n",
            kind[0].0.kind
        );
        text.extend(kind.iter().map(|(worth, hinted)| {
            let [with, without, only_best] = [worth.with, worth.without, worth.only_best].map(|chance| percent_to(chance, 1));
            let [gain, low, high] = [worth.gain, worth.interval[0], worth.interval[1]].map(|share| share * 100.0);
            let hinted = match hinted.offered {
                0 => "-".to_owned(),
                offered => percent_to(hinted.chosen as f64 / offered as f64, 1),
            };
            match worth.fights {
                0 => format!("{:width$}  no fight to try it in\n", worth.id),
                _ => format!("{:width$}  {with:>6}  {without:>7}  {gain:>+6.1}  {low:>+5.1} to {high:>+5.1}  {only_best:>9}  {hinted:>6}\n", worth.id),
            }
        }));
    }
    text
}
