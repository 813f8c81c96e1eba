//! `lab sim`.

use clap::{Args, value_parser};
use grimling::internal::lab::Progress;
use grimling::internal::lab::climb::Expedition;
use grimling::internal::lab::gauntlet::Runs;
use grimling::internal::lab::ranch::{Ambition, Pace};
use grimling::internal::text::percent_to;
use grimling::lab::{Plan, Tally};
use serde_json::{Value, json};

use super::question::{GameArg, Question};
use super::{bar, estimate};
use crate::args::Options;
use crate::failure::Failure;
use crate::{output, rules};

const USUAL_GAMES: u64 = 100_000;
const USUAL_CAMPAIGNS: u64 = 200;
const USUAL_GAUNTLETS: u64 = 50;
const CHART_ROWS: u64 = 12;

#[derive(Args)]
pub struct SimArgs {
    #[command(flatten)]
    question: Question,
    /// How many games to play [default: 100000, 200 of the ranch or the climb, or 50 of the gauntlet]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=1_000_000_000_000))]
    games: Option<u64>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "T", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// The ranch: raise this team, where a type stands for its element and tree
    #[arg(long, value_name = "TYPE,TYPE,TYPE", value_delimiter = ',')]
    team: Vec<String>,
    /// The ranch: play on after the credits, to the last rematch
    #[arg(long)]
    rematches: bool,
    /// The climb: its tier [default: 0]
    #[arg(long, value_name = "N")]
    tier: Option<u32>,
    /// The climb and the gauntlet: take any one of the rewards, each as likely
    #[arg(long)]
    random_rewards: bool,
    /// The climb: set out with these relics
    #[arg(long, value_name = "ID,ID", value_delimiter = ',')]
    relics: Vec<String>,
}

impl SimArgs {
    fn watched<T>(
        &self,
        usual_games: u64,
        seed: u64,
        play: impl FnOnce(Plan, Progress<'_>) -> T,
    ) -> T {
        let games = self.games.unwrap_or(usual_games);
        let plan = Plan::new(games).seed(seed).threads(self.threads.map_or(0, usize::from));
        super::watched(games, "games", |progress| play(plan, progress))
    }
}

pub fn run(args: &SimArgs, options: &Options) -> Result<(), Failure> {
    let (rules, seed) = (rules::in_force(options)?, options.seed()?);
    let is_climb = args.question.game == GameArg::Climb;
    let is_gauntlet = args.question.game == GameArg::Gauntlet;
    if !is_climb && (args.tier.is_some() || !args.relics.is_empty()) {
        return Err(Failure::Refused("--tier and --relics are the climb's alone".into()));
    }
    if args.random_rewards && !is_climb && !is_gauntlet {
        let cause = "--random-rewards is for the climb and the gauntlet alone";
        return Err(Failure::Refused(cause.into()));
    }
    if args.question.game == GameArg::Ranch {
        let bot = args.question.bot()?;
        let ambition =
            Ambition::new(&args.team, args.rematches, rules.ranch()).map_err(Failure::Refused)?;
        let pace = args.watched(USUAL_CAMPAIGNS, seed, |plan, progress| {
            Pace::towards(&ambition, rules.ranch(), bot, plan, progress)
        });
        return super::pace::print(&pace, bot, seed, options);
    }
    if args.rematches || !args.team.is_empty() {
        return Err(Failure::Refused("--team and --rematches are the ranch's alone".into()));
    }
    if is_climb {
        let (bot, tier, rules) = (args.question.climber()?, args.tier.unwrap_or(0), rules.ranch());
        let expedition = Expedition::new(bot, tier, args.random_rewards, &args.relics, rules)
            .map_err(Failure::Refused)?;
        let pace = args.watched(USUAL_CAMPAIGNS, seed, |plan, progress| {
            expedition.measure(rules, plan, progress)
        });
        return super::climb::print(&pace, &expedition, seed, options);
    }
    if is_gauntlet {
        let (policy, bot) = args.question.prize_fighter()?;
        let runs = args.watched(USUAL_GAUNTLETS, seed, |plan, progress| {
            Runs::measure(&rules, (bot, args.random_rewards), plan, progress)
        })?;
        return super::gauntlet::print(&runs, (policy, bot, args.random_rewards), seed, options);
    }
    let subject = args.question.subject()?;
    let tally =
        args.watched(USUAL_GAMES, seed, |plan, progress| subject.simulate(&rules, plan, progress))?;
    let [least, low, median, high, most] =
        [0.0, 0.05, 0.5, 0.95, 1.0].map(|share| length_at(&tally, share));

    let mut object = json!({
        "type": "sim", "seed": seed.to_string(), "games": tally.games(), "wins": tally.wins(), "win": tally.win(),
        "interval": tally.interval(), "turns": tally.mean_turns(),
        "spread": { "min": least, "p5": low, "median": median, "p95": high, "max": most },
        "lengths": Vec::from_iter(tally.lengths()),
    });
    if let (Value::Object(object), Value::Object(subject)) = (&mut object, json!(subject)) {
        object.extend(subject);
    }
    let text = format!(
        "{}, seed {seed}\n{}\nTurns: mean {:.2}, median {median}, 90% from {low} to {high}, longest {most}\n{}",
        subject.describe(),
        estimate(tally.wins(), tally.games()),
        tally.mean_turns(),
        chart(&tally, least)
    );
    output::either(options, &object, &text)
}

/// The length that so great a share of the games did not exceed.
fn length_at(tally: &Tally, share: f64) -> u64 {
    let (wanted, mut seen) = ((tally.games() as f64 * share).ceil() as u64, 0);
    let reached = tally.lengths().find(|(_, games)| {
        seen += games;
        seen >= wanted
    });
    reached.map_or(0, |(turns, _)| turns)
}

/// The games by their length, without the longest one in a thousand.
fn chart(tally: &Tally, shortest: u64) -> String {
    let span = length_at(tally, 0.999) - shortest + 1;
    let width = span.div_ceil(CHART_ROWS);
    let rows = (0..span.div_ceil(width)).map(|row| shortest + row * width).map(|from| {
        let games: u64 = tally
            .lengths()
            .filter(|(turns, _)| (from..from + width).contains(turns))
            .map(|(_, games)| games)
            .sum();
        (
            if width == 1 { from.to_string() } else { format!("{from}-{}", from + width - 1) },
            games as f64 / tally.games() as f64,
        )
    });
    let rows: Vec<(String, f64)> = rows.collect();
    let tallest = rows.iter().map(|(_, share)| *share).fold(0.0, f64::max);
    let drawn = rows.iter().map(|(turns, share)| {
        format!("{turns:>9}  {:>6}  {}", percent_to(*share, 1), bar(share / tallest, 40))
    });
    drawn.map(|row| format!("{}\n", row.trim_end())).collect()
}
