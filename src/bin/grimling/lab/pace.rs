//! The pace table that `lab sim ranch` prints.

use grimling::internal::lab::interval;
use grimling::internal::lab::ranch::{Bot, Pace};
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use super::estimate;
use crate::args::Options;
use crate::failure::Failure;
use crate::output;

pub fn print(pace: &Pace, bot: Bot, seed: u64, options: &Options) -> Result<(), Failure> {
    let (games, wins) = (pace.games, pace.wins());
    let object = json!({
        "type": "sim", "game": "ranch", "policy": bot, "seed": seed.to_string(),
        "games": games, "wins": wins, "win": wins as f64 / games as f64,
        "interval": interval(wins, games), "turns": pace.turns as f64 / games as f64,
        "pace": pace,
    });
    let rows = pace.table().into_iter().map(|(measure, figure)| {
        let gap = " ".repeat(27_usize.saturating_sub(measure.width()));
        format!("  {measure}{gap} {figure}\n")
    });
    let lines = pace.team.iter().map(|line| format!("{} {}", line.tree, line.element));
    let team = match pace.team.is_empty() {
        true => String::new(),
        false => format!(", raising {}", Vec::from_iter(lines).join(", ")),
    };
    let text = format!(
        "The ranch, played by {}{team}, seed {seed}\n{}\n{}",
        bot.describe(),
        estimate(wins, games),
        rows.collect::<String>()
    );
    output::either(options, &object, &text)
}
