//! `lab sim`.

use clap::{Args, value_parser};
use grimling::Rules;
use grimling::internal::lab::ranch::{Ambition, Pace};
use grimling::internal::lab::{Bot, Expedition, Played, Progress, Runs, interval};
use grimling::internal::text::percent_to;
use grimling::lab::{Plan, Tally};
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::question::{GameArg, Question, RunArgs, setting};
use super::{bar, joined, watched};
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
    #[command(flatten)]
    run: RunArgs,
}

/// What came of some games, around the figures that every game has.
struct Simulated {
    heading: String,
    /// The fields that say what was played.
    setting: Value,
    games: u64,
    wins: u64,
    mean_turns: f64,
    /// The game's own figures, as fields and in words.
    fields: Value,
    table: String,
}

pub fn run(args: &SimArgs, options: &Options) -> Result<(), Failure> {
    let (rules, seed) = (rules::in_force(options)?, options.seed()?);
    if args.question.game != GameArg::Ranch && (args.rematches || !args.team.is_empty()) {
        return Err(Failure::Refused("--team and --rematches are the ranch's alone".into()));
    }
    let Simulated { heading, setting, games, wins, mean_turns, fields, table } =
        match args.question.played(&args.run, &rules)? {
            Some(Played::Ranch(bot)) => args.ranch(&rules, bot, seed)?,
            Some(Played::Climb(expedition)) => args.climb(&rules, expedition, seed),
            Some(Played::Gauntlet { policy, random_rewards }) => {
                args.gauntlet(&rules, policy, random_rewards, seed)?
            }
            None => args.duel_or_haunt(&rules, seed)?,
        };
    let (win, [low, high]) = (mean(wins, games), interval(wins, games));
    let figures = json!({ "games": games, "wins": wins, "win": win, "interval": [low, high], "turns": mean_turns });
    let [win, low, high] = [win, low, high].map(|share| percent_to(share, 3));
    let text = format!(
        "{heading}, seed {seed}\nWon {wins} of {games} games: {win} (95% interval {low} to {high})\n{table}"
    );
    output::either(options, &joined(&[json!({ "type": "sim" }), setting, figures, fields]), &text)
}

impl SimArgs {
    fn watched<T>(&self, usual: u64, seed: u64, play: impl FnOnce(Plan, Progress<'_>) -> T) -> T {
        let games = self.games.unwrap_or(usual);
        let plan = Plan::new(games).seed(seed).threads(self.threads.map_or(0, usize::from));
        watched(games, "games", |progress| play(plan, progress))
    }

    fn ranch(&self, rules: &Rules, bot: Bot, seed: u64) -> Result<Simulated, Failure> {
        let ambition =
            Ambition::new(&self.team, self.rematches, rules.ranch()).map_err(Failure::Refused)?;
        let pace = self.watched(USUAL_CAMPAIGNS, seed, |plan, progress| {
            Pace::towards(&ambition, rules.ranch(), bot, plan, progress)
        });
        let lines = pace.team.iter().map(|line| format!("{} {}", line.tree, line.element));
        let team = match pace.team.is_empty() {
            true => String::new(),
            false => format!(", raising {}", Vec::from_iter(lines).join(", ")),
        };
        let (heading, setting) = setting(&Played::Ranch(bot), seed);
        Ok(Simulated {
            heading: heading + &team,
            setting,
            games: pace.games,
            wins: pace.wins(),
            mean_turns: mean(pace.turns, pace.games),
            fields: json!({ "pace": pace }),
            table: measures(pace.table()),
        })
    }

    fn climb(&self, rules: &Rules, expedition: Expedition, seed: u64) -> Simulated {
        let pace = self.watched(USUAL_CAMPAIGNS, seed, |plan, progress| {
            expedition.measure(rules.ranch(), plan, progress)
        });
        let (heading, setting) = setting(&Played::Climb(expedition), seed);
        Simulated {
            heading,
            setting,
            games: pace.games,
            wins: pace.wins,
            mean_turns: mean(pace.turns, pace.games),
            fields: json!({ "pace": pace }),
            table: measures(pace.table()),
        }
    }

    fn gauntlet(
        &self,
        rules: &Rules,
        bot: Bot,
        random_rewards: bool,
        seed: u64,
    ) -> Result<Simulated, Failure> {
        let Runs { games, wins, score, turns, forced_turns, mut foes, rewards, .. } = self
            .watched(USUAL_GAUNTLETS, seed, |plan, progress| {
                Runs::measure(rules, (bot, random_rewards), plan, progress)
            })?;
        let (score, forced_turns, turns) =
            (mean(score, games), mean(forced_turns, turns), mean(turns, games));
        foes.retain(|_, foe| foe.met > 0);
        let width = foes.keys().map(|id| id.len()).max().unwrap_or(0).max(3);
        let mut table = format!(
            "A run has {turns:.0} turns and {score:.0} points. Turns without a choice: {:.1}%\n\n{:width$}    met  beaten  foretold  turns\n",
            100.0 * forced_turns,
            "foe",
        );
        let mut by_foe: Vec<Value> = Vec::new();
        for (id, foe) in &foes {
            let foretold = matches!(bot, Bot::Best | Bot::Solver).then(|| foe.foretold());
            let (met, turns) = (foe.met, mean(foe.turns, foe.met));
            by_foe.push(json!({ "id": id, "met": met, "beaten": foe.beaten, "foretold": foretold, "turns": turns }));
            let beaten = format!("{:.1}%", 100.0 * mean(foe.beaten, met));
            let foretold = foretold.map_or("-".into(), |wins| percent_to(wins / met as f64, 1));
            table += &format!("{id:width$}  {met:5}  {beaten:>6}  {foretold:>8}  {turns:5.1}\n");
        }
        let by_reward = (rewards.iter())
            .map(|(id, [offered, taken])| json!({ "id": id, "offered": offered, "taken": taken }));
        let (heading, setting) = setting(&Played::Gauntlet { policy: bot, random_rewards }, seed);
        Ok(Simulated {
            heading,
            setting,
            games,
            wins,
            mean_turns: turns,
            fields: json!({ "score": score, "forced_turns": forced_turns, "foes": by_foe, "rewards": Vec::from_iter(by_reward) }),
            table,
        })
    }

    fn duel_or_haunt(&self, rules: &Rules, seed: u64) -> Result<Simulated, Failure> {
        let subject = self.question.subject()?;
        let tally = self
            .watched(USUAL_GAMES, seed, |plan, progress| subject.simulate(rules, plan, progress))?;
        let [least, low, median, high, most] =
            [0.0, 0.05, 0.5, 0.95, 1.0].map(|share| length_at(&tally, share));
        let lengths = json!({
            "spread": { "min": least, "p5": low, "median": median, "p95": high, "max": most },
            "lengths": Vec::from_iter(tally.lengths()),
        });
        let (mean_turns, chart) = (tally.mean_turns(), chart(&tally, least));
        Ok(Simulated {
            heading: subject.describe(),
            setting: json!({ "seed": seed.to_string() }),
            games: tally.games(),
            wins: tally.wins(),
            mean_turns,
            fields: joined(&[lengths, json!(subject)]),
            table: format!(
                "Turns: mean {mean_turns:.2}, median {median}, 90% from {low} to {high}, longest {most}\n{chart}"
            ),
        })
    }
}

fn mean(sum: u64, count: u64) -> f64 {
    sum as f64 / count.max(1) as f64
}

/// Each measure beside its figure.
pub fn measures(rows: Vec<(String, String)>) -> String {
    let rows = rows.into_iter().map(|(measure, figure)| {
        let gap = " ".repeat(27_usize.saturating_sub(measure.width()));
        format!("  {measure}{gap} {figure}\n")
    });
    rows.collect()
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
    let mut counts = vec![0; span.div_ceil(width) as usize];
    for (turns, games) in tally.lengths() {
        if let Some(row) = counts.get_mut(((turns - shortest) / width) as usize) {
            *row += games;
        }
    }
    let shares = Vec::from_iter(counts.into_iter().map(|games| mean(games, tally.games())));
    let tallest = shares.iter().copied().fold(0.0, f64::max);
    let rows = (shortest..).step_by(width as usize).zip(shares).map(|(from, share)| {
        let turns =
            if width == 1 { from.to_string() } else { format!("{from}-{}", from + width - 1) };
        format!("{turns:>9}  {:>6}{}\n", percent_to(share, 1), bar(share / tallest, 40))
    });
    rows.collect()
}
