//! The report's section on the duel.

use maud::{Markup, html};

use super::chart::{Chart, Series};
use super::comparison::Chance;
use crate::games::duel::{Setup, Side};
use crate::lab::LabError;
use crate::lab::bot::Bot;
use crate::lab::subject::Subject;
use crate::rulebook::Rules;

/// A career with more levels than this is sampled evenly.
const MOST_LEVELS: u32 = 10;
/// Each with how many halves of the level-ups go to health.
const CAREERS: [(&str, u32, Bot); 4] = [
    ("all attack", 0, Bot::Best),
    ("half health", 1, Bot::Best),
    ("all health", 2, Bot::Best),
    ("all attack, random play", 0, Bot::Random),
];

pub struct Figures {
    levels: Vec<u32>,
    /// By who goes first, and career.
    series: Vec<(Side, Vec<Series>)>,
}

pub fn levels(rules: &Rules) -> Vec<u32> {
    let top = rules.duel.get().max_level;
    let shown = top.min(MOST_LEVELS);
    (0..shown).map(|step| 1 + step * (top - 1) / (shown - 1).max(1)).collect()
}

/// The odds at those of the levels that the rules have.
pub fn figures(rules: &Rules, levels: &[u32]) -> Result<Figures, LabError> {
    let top = rules.duel.get().max_level;
    let levels: Vec<u32> = levels.iter().copied().filter(|&level| level <= top).collect();
    let series = |first: Side, (name, halves, policy): (&str, u32, Bot)| {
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
    let sides = Side::BOTH.into_iter().map(|first| {
        let careers = CAREERS.into_iter().map(|career| series(first, career));
        Ok((first, careers.collect::<Result<_, LabError>>()?))
    });
    Ok(Figures { series: sides.collect::<Result<_, LabError>>()?, levels })
}

impl Figures {
    pub fn chances(&self) -> Vec<Chance> {
        let mut chances: Vec<Chance> = Vec::new();
        for (at, level) in self.levels.iter().enumerate() {
            for (first, careers) in &self.series {
                // With too few level-ups to share out, careers are the same duel.
                let distinct = careers.iter().zip(CAREERS).filter(|(_, (_, halves, _))| {
                    *halves == 0 || (level - 1) * halves / 2 > (level - 1) * (halves - 1) / 2
                });
                chances.extend(distinct.map(|(Series { name, values }, _)| {
                    (format!("level {level}, {} first, {name}", first.id()), values[at])
                }));
            }
        }
        chances
    }
}

pub fn section(figures: &Figures) -> Markup {
    let chart = |(first, series): &(Side, Vec<Series>)| {
        let (title, series) = (format!("{} goes first", first.name()), series.clone());
        let categories = figures.levels.iter().map(u32::to_string).collect();
        Chart { title: &title, across: "level", categories, series, is_chance: true }.lines()
    };
    html! {
        p { "The exact chance of winning with best play, by where the level-ups went." }
        div.charts { @for side in &figures.series { (chart(side)) } }
    }
}
