//! The report's section on the haunt.

use maud::{Markup, html};

use super::chart::{Chart, Series};
use super::comparison::Chance;
use crate::engine::text::percent;
use crate::games::haunt::Difficulty;
use crate::lab::LabError;
use crate::lab::bot::Bot;
use crate::lab::haunt_odds::HouseOdds;
use crate::lab::odds::best_of;
use crate::lab::subject::{NamedOdds, Subject};
use crate::rulebook::Rules;

/// By difficulty.
pub struct Figures {
    best: Vec<NamedOdds>,
    greedy: Vec<NamedOdds>,
    random: Vec<NamedOdds>,
}

pub fn figures(rules: &Rules) -> Result<Figures, LabError> {
    let solved = |policy: Bot| {
        let odds = Difficulty::ALL
            .into_iter()
            .map(|difficulty| Subject::Haunt { difficulty, boss: None, policy }.odds(rules, 0));
        odds.collect::<Result<Vec<NamedOdds>, LabError>>()
    };
    Ok(Figures {
        best: solved(Bot::Best)?,
        greedy: solved(Bot::Greedy)?,
        random: solved(Bot::Random)?,
    })
}

impl Figures {
    fn by_policy(&self) -> [(&'static str, &[NamedOdds]); 3] {
        [("best play", &self.best), ("greedy play", &self.greedy), ("random play", &self.random)]
    }

    pub fn chances(&self) -> Vec<Chance> {
        let chances = self.by_policy().into_iter().flat_map(|(policy, odds)| {
            let cases = Difficulty::ALL.into_iter().zip(odds);
            cases
                .map(move |(difficulty, odds)| (format!("{}, {policy}", difficulty.id()), odds.win))
        });
        chances.collect()
    }
}

pub fn section(figures: &Figures, rules: &Rules) -> Markup {
    let series = figures.by_policy().map(|(name, odds)| Series {
        name: name.into(),
        values: odds.iter().map(|odds| odds.win).collect(),
    });
    let categories = Difficulty::ALL.map(|difficulty| difficulty.id().to_owned()).into();
    let haunt = rules.haunt.get();
    html! {
        p { "The exact chance of clearing the house, with each boss as likely." }
        div.charts {
            (Chart { title: "By difficulty", across: "difficulty", categories, series: series.into(), is_chance: true }.bars())
            figure {
                figcaption { "By the first door, with best play after it" }
                table {
                    tr { th { "clue" } @for difficulty in Difficulty::ALL { th { (difficulty.id()) } } }
                    @for (id, clue) in &haunt.clues {
                        tr { th { (clue.text) } @for odds in &figures.best { td { (odds.clues.get(id).map_or("no door".into(), |chance| percent(*chance))) } } }
                    }
                    tr { th { "positions solved" } @for odds in &figures.best { td { (odds.positions) } } }
                }
            }
            @if haunt.boss_is_known {
                figure {
                    figcaption { "By the boss, with the best first door" }
                    table {
                        tr { th { "boss" } @for difficulty in Difficulty::ALL { th { (difficulty.id()) } } }
                        @for (id, boss) in &haunt.bosses {
                            tr { th { (boss.name) } @for odds in &figures.best { td { (best_door(&odds.bosses[id])) } } }
                        }
                    }
                }
            }
        }
    }
}

/// "78.6%, scratching".
fn best_door(house: &HouseOdds) -> String {
    let doors = Vec::from_iter(house.clues.iter().map(|(clue, chance)| (clue, *chance)));
    format!("{}, {}", percent(house.win), best_of(&doors).0)
}
