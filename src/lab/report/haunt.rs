//! The report's section on the haunt.

use maud::{Markup, html};

use super::chart::{Chart, Series};
use crate::engine::text::percent;
use crate::games::haunt::Difficulty;
use crate::lab::LabError;
use crate::lab::subject::{NamedOdds, NamedPolicy, Subject};
use crate::rulebook::Rules;

pub fn section(rules: &Rules) -> Result<Markup, LabError> {
    let solved = |policy: NamedPolicy| {
        let odds = Difficulty::ALL
            .into_iter()
            .map(|difficulty| Subject::Haunt { difficulty, policy }.odds(rules, 0));
        odds.collect::<Result<Vec<NamedOdds>, LabError>>()
    };
    let (best, random) = (solved(NamedPolicy::Best)?, solved(NamedPolicy::Random)?);
    let series = [("best play", &best), ("random play", &random)].map(|(name, odds)| Series {
        name: name.into(),
        values: odds.iter().map(|odds| odds.win).collect(),
    });
    let categories = Difficulty::ALL.map(|difficulty| difficulty.id().to_owned()).into();
    Ok(html! {
        p { "The exact chance of clearing the house." }
        div.charts {
            (Chart { title: "By difficulty", across: "difficulty", categories, series: series.into(), is_chance: true }.bars())
            figure {
                figcaption { "By the first door, with best play after it" }
                table {
                    tr { th { "clue" } @for difficulty in Difficulty::ALL { th { (difficulty.id()) } } }
                    @for (id, clue) in &rules.haunt.get().clues {
                        tr { th { (clue.text) } @for odds in &best { td { (odds.clues.get(id).map_or("no door".into(), |chance| percent(*chance))) } } }
                    }
                    tr { th { "positions solved" } @for odds in &best { td { (odds.positions) } } }
                }
            }
        }
    })
}
