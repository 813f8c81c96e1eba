//! The `lab` commands.

mod check;
mod fit;
mod odds;
mod puzzles;
mod question;
mod rank;
mod report;
mod sim;
mod spar;
mod sweep;

use clap::Subcommand;
use grimling::internal::lab::Progress;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::Value;

use crate::args::Options;
use crate::failure::{Failure, exit_on_interrupt};

#[derive(Subcommand)]
pub enum LabCommand {
    /// Work out the exact chance of winning
    #[command(
        after_help = "Examples:\n  grimling lab odds duel --level 7 --first monster\n  grimling lab odds haunt --difficulty hard --boss lady_hardly --policy greedy\n  grimling lab odds ranch fight.toml --budget 1000000"
    )]
    Odds(odds::OddsArgs),
    /// Estimate the chance of winning by playing many games
    #[command(
        after_help = "Examples:\n  grimling lab sim duel --level 10 --policy random --games 10000000\n  grimling lab sim ranch --games 200\n  grimling lab sim climb --tier 3 --policy greedy\n  grimling lab sim gauntlet --policy greedy\n  grimling lab sim ranch --team hogmagog,furnahob,chandlewick --rematches --games 20"
    )]
    Sim(sim::SimArgs),
    /// Work out the odds over a range of one rule
    #[command(
        after_help = "Examples:\n  grimling lab sweep duel duel.monster.health=20..40:2 --level 7 --target 0.6\n  grimling lab sweep duel duel.flee_chance=0..1 --csv\n  grimling lab sweep ranch ranch.moves.coal_kick.effects.0.power=1..3 --games 20\n  grimling lab sweep climb ranch.relics.lardy_cake.perks.health=0..0.4:0.2 --relics lardy_cake --tier 7\n  grimling lab sweep gauntlet gauntlet.player.health=16..24:4 --policy greedy"
    )]
    Sweep(sweep::SweepArgs),
    /// Measure what each move, item, starter, ability, trait, relic, event and tier is worth
    #[command(
        after_help = "Examples:\n  grimling lab rank\n  grimling lab rank gulp salve starter --fights 1000 --csv\n  grimling lab rank stockpot barrow --runs 1000"
    )]
    Rank(rank::RankArgs),
    /// Find ranch positions with one winning idea, and prove them
    #[command(
        after_help = "Examples:\n  grimling lab puzzles --count 50 --out mine.txt --seed 7\n  grimling lab puzzles --count 50 --keep mine.txt --out mine.txt --rules my-mod.toml"
    )]
    Puzzles(puzzles::PuzzlesArgs),
    /// Watch two ranch monsters trade basic attacks
    #[command(
        after_help = "Examples:\n  grimling lab spar level=7,element=fire,secondary=none,ratio=0.5 level=7,element=air"
    )]
    Spar(spar::SparArgs),
    /// Prove the ranch's battle principles under the rules in force
    #[command(
        after_help = "Examples:\n  grimling lab check\n  grimling lab check --balance --rules my-mod.toml"
    )]
    Check(check::CheckArgs),
    /// Fit the weights behind the climb's estimate of a whole run
    #[command(after_help = "Examples:\n  grimling lab fit --out src/lab/climb/chance/weights.json")]
    Fit(fit::FitArgs),
    /// Chart the balance of all three games in one HTML page
    #[command(after_help = "Examples:\n  grimling lab report --out balance.html")]
    Report(report::ReportArgs),
}

pub fn run(command: LabCommand, options: &Options) -> Result<(), Failure> {
    exit_on_interrupt();
    match command {
        LabCommand::Odds(args) => odds::run(&args, options),
        LabCommand::Sim(args) => sim::run(&args, options),
        LabCommand::Sweep(args) => sweep::run(&args, options),
        LabCommand::Rank(args) => rank::run(&args, options),
        LabCommand::Puzzles(args) => puzzles::run(&args, options),
        LabCommand::Spar(args) => spar::run(&args, options),
        LabCommand::Check(args) => check::run(&args, options),
        LabCommand::Fit(args) => fit::run(&args, options),
        LabCommand::Report(args) => report::run(&args, options),
    }
}

/// One object with the fields of them all, in order.
fn joined(objects: &[Value]) -> Value {
    let fields = objects.iter().filter_map(Value::as_object).flatten();
    fields.map(|(name, field)| (name, field.clone())).collect()
}

/// A bar to end a row of a chart, `width` characters long at a share of 1.
fn bar(share: f64, width: u32) -> String {
    format!("  {}", "#".repeat((share * f64::from(width)).round() as usize)).trim_end().into()
}

/// Does work of so many steps under a progress bar, which shows only on a terminal.
fn watched<T>(steps: u64, noun: &str, work: impl FnOnce(Progress<'_>) -> T) -> T {
    let template = format!("[{{bar:40}}] {{percent}}% of {{human_len}} {noun}, {{eta}} left");
    let style =
        ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(steps).with_style(style.progress_chars("#>."));
    let done = work(&|done| bar.inc(done));
    bar.finish_and_clear();
    done
}
