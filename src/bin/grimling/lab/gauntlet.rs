//! The tables that `lab sim gauntlet` prints.

use grimling::internal::lab::gauntlet::{Bot, Runs};
use grimling::internal::lab::interval;
use grimling::internal::text::percent_to;
use serde_json::json;

use super::estimate;
use crate::args::Options;
use crate::failure::Failure;
use crate::output;

pub fn print(
    runs: &Runs,
    (policy, bot, random_rewards): (&str, Bot, bool),
    seed: u64,
    options: &Options,
) -> Result<(), Failure> {
    let Runs { games, wins, score, turns, forced_turns, foes, rewards } = runs;
    let mean = |sum: u64, count: u64| sum as f64 / count.max(1) as f64;
    let met = || foes.iter().filter(|(_, foe)| foe.met > 0);
    let by_foe = met().map(|(id, foe)| {
        let foretold = (bot == Bot::Best).then(|| foe.foretold());
        let turns = mean(foe.turns, foe.met);
        json!({ "id": id, "met": foe.met, "beaten": foe.beaten, "foretold": foretold, "turns": turns })
    });
    let by_reward = (rewards.iter())
        .map(|(id, [offered, taken])| json!({ "id": id, "offered": offered, "taken": taken }));
    let object = json!({
        "type": "sim", "game": "gauntlet", "policy": policy, "seed": seed.to_string(),
        "random_rewards": random_rewards, "games": games, "wins": wins, "win": mean(*wins, *games),
        "interval": interval(*wins, *games), "turns": mean(*turns, *games),
        "score": mean(*score, *games), "forced_turns": mean(*forced_turns, *turns),
        "foes": Vec::from_iter(by_foe), "rewards": Vec::from_iter(by_reward),
    });
    let width = met().map(|(id, _)| id.len()).max().unwrap_or(0).max(3);
    let rows = met().map(|(id, foe)| {
        let foretold = (bot == Bot::Best).then(|| percent_to(foe.foretold() / foe.met as f64, 1));
        format!(
            "{id:width$}  {:5}  {:>6}  {:>8}  {:5.1}\n",
            foe.met,
            format!("{:.1}%", 100.0 * mean(foe.beaten, foe.met)),
            foretold.as_deref().unwrap_or("-"),
            mean(foe.turns, foe.met)
        )
    });
    let text = format!(
        "The gauntlet, {policy} play{}, seed {seed}\n{}\nA run has {:.0} turns and {:.0} points. Turns without a choice: {:.1}%\n\n{:width$}    met  beaten  foretold  turns\n{}",
        if random_rewards { ", with random rewards" } else { "" },
        estimate(*wins, *games),
        mean(*turns, *games),
        mean(*score, *games),
        100.0 * mean(*forced_turns, *turns),
        "foe",
        rows.collect::<String>()
    );
    output::either(options, &object, &text)
}
