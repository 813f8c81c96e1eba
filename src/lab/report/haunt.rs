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

const PLAYERS: [Bot; 3] = [Bot::Best, Bot::Greedy, Bot::Random];

/// By player, and then by difficulty.
pub type Figures = Vec<Vec<NamedOdds>>;

pub fn figures(rules: &Rules) -> Result<Figures, LabError> {
    let solved = |policy: Bot| {
        let odds = |difficulty| Subject::Haunt { difficulty, boss: None, policy }.odds(rules, 0);
        Difficulty::ALL.into_iter().map(odds).collect()
    };
    PLAYERS.into_iter().map(solved).collect()
}

pub fn chances(figures: &Figures) -> Vec<Chance> {
    let chances = PLAYERS.into_iter().zip(figures).flat_map(|(bot, odds)| {
        let cases = Difficulty::ALL.into_iter().zip(odds);
        cases.map(move |(difficulty, odds)| (format!("{}, {bot} play", difficulty.id()), odds.win))
    });
    chances.collect()
}

pub fn section(figures: &Figures, rules: &Rules) -> Markup {
    let series = PLAYERS.iter().zip(figures).map(|(bot, odds)| Series {
        name: format!("{bot} play"),
        values: odds.iter().map(|odds| odds.win).collect(),
    });
    let categories = Difficulty::ALL.map(|difficulty| difficulty.id().to_owned()).into();
    let (haunt, best) = (rules.haunt.get(), &figures[0]);
    html! {
        p { "The exact chance of clearing the house, with each boss as likely." }
        div.charts {
            (Chart { title: "By difficulty", across: "difficulty", categories, series: series.collect(), is_chance: true }.bars())
            figure {
                figcaption { "By the first door, with best play after it" }
                table {
                    tr { th { "clue" } @for difficulty in Difficulty::ALL { th { (difficulty.id()) } } }
                    @for (id, clue) in &haunt.clues {
                        tr { th { (clue.text) } @for odds in best { td { (odds.clues.get(id).map_or("no door".into(), |chance| percent(*chance))) } } }
                    }
                    tr { th { "positions solved" } @for odds in best { td { (odds.positions) } } }
                }
            }
            @if haunt.boss_is_known {
                figure {
                    figcaption { "By the boss, with the best first door" }
                    table {
                        tr { th { "boss" } @for difficulty in Difficulty::ALL { th { (difficulty.id()) } } }
                        @for (id, boss) in &haunt.bosses {
                            tr { th { (boss.name) } @for odds in best { td { (best_door(&odds.bosses[id])) } } }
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
