//! The report's section on the duel.

use maud::{Markup, html};

use super::chart::{Chart, Series};
use crate::games::duel::{Setup, Side};
use crate::lab::LabError;
use crate::lab::subject::{NamedPolicy, Subject};
use crate::rulebook::Rules;

/// A career with more levels than this is sampled evenly.
const MOST_LEVELS: u32 = 10;

pub fn section(rules: &Rules) -> Result<Markup, LabError> {
    let top = rules.duel.get().max_level;
    let shown = top.min(MOST_LEVELS);
    let levels: Vec<u32> =
        (0..shown).map(|step| 1 + step * (top - 1) / (shown - 1).max(1)).collect();
    // `halves` is how many halves of the level-ups go to health.
    let series = |name: &str, first: Side, halves: u32, policy: NamedPolicy| {
        // From the top, which is likeliest to be refused as too large.
        let setups = levels.iter().rev().map(|&level| Setup {
            level,
            health_ups: (level - 1) * halves / 2,
            first,
        });
        let mut values: Vec<f64> = setups
            .map(|setup| Ok(Subject::Duel { setup, policy }.odds(rules, 0)?.win))
            .collect::<Result<_, LabError>>()?;
        values.reverse();
        Ok(Series { name: name.to_owned(), values })
    };
    let charts = Side::BOTH.into_iter().map(|first| {
        let series: Vec<Series> = [
            series("all attack", first, 0, NamedPolicy::Best)?,
            series("half health", first, 1, NamedPolicy::Best)?,
            series("all health", first, 2, NamedPolicy::Best)?,
            series("all attack, random play", first, 0, NamedPolicy::Random)?,
        ]
        .into();
        let categories = levels.iter().map(u32::to_string).collect();
        Ok(Chart {
            title: &format!("{} goes first", first.name()),
            across: "level",
            categories,
            series,
            is_chance: true,
        }
        .lines())
    });
    let charts: Vec<Markup> = charts.collect::<Result<_, LabError>>()?;
    Ok(html! {
        p { "The exact chance of winning with best play, by where the level-ups went." }
        div.charts { @for chart in charts { (chart) } }
    })
}
