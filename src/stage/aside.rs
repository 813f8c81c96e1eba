//! What is shown without changing the prompt: help, warnings, and the coach's advice.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::beat::Words;
use super::parts::Retry;
use crate::engine::event::Event;
use crate::engine::text::percent_to;
use crate::lab::coach::{CoachFact, Hint, Review};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Aside {
    /// A refusal, or another short reply.
    Remark {
        words: Words,
    },
    Page {
        page: Page,
    },
    /// The details of what is showing are asked for.
    Status,
}

/// A long text, to be read and put away.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Page {
    pub kind: PageKind,
    pub paragraphs: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum PageKind {
    Help,
    /// It must be seen, whatever else happens.
    Warning,
    Code(String),
    Review(Chart),
}

impl Page {
    pub fn new(kind: PageKind, text: &str) -> Self {
        Self { kind, paragraphs: text.lines().map(String::from).collect() }
    }
}

/// The chance of winning a fight, turn by turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Chart {
    /// The turns of the biggest swing, and of the costliest choice.
    pub swing: Option<u32>,
    pub costliest: Option<u32>,
    /// The start, and then each turn.
    pub moments: Vec<ChartMoment>,
    /// The choices of a whole run that cost most, the worst first.
    pub regrets: Vec<Retry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChartMoment {
    pub turn: u32,
    /// The least and the most that the chance after it can be.
    pub chance: [f64; 2],
    pub said: String,
    /// Of the position before the choice, in a game that has codes.
    pub code: Option<String>,
}

/// A hint.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Odds {
    pub best: String,
    /// By option, in at most nine characters: "81.5%", "win in 5".
    pub figures: IndexMap<String, String>,
    /// What the figures are.
    pub legend: String,
}

/// The coach's reply. It can be sent between workers that share no memory.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Advice {
    Odds { odds: Odds, words: Words },
    Review { page: Page },
    Remark { words: Words },
}

impl From<Event<CoachFact>> for Advice {
    fn from(event: Event<CoachFact>) -> Self {
        let words = Words::of(&event);
        match event.fact {
            CoachFact::Hint(hint) => Self::Odds { odds: odds(hint), words },
            CoachFact::Review(review) => {
                Self::Review { page: Page::new(PageKind::Review(chart(&review)), &event.text) }
            }
            CoachFact::RunReview(_) | CoachFact::Note => Self::Remark { words },
        }
    }
}

fn odds(Hint { best, exact, options, odds, labels }: Hint) -> Odds {
    let figure = |chance: f64| match exact {
        true => percent_to(chance, 1),
        // An estimate is never certain.
        false => format!("~{:.0}", (chance * 100.0).clamp(1.0, 99.0)),
    };
    let mut figures = IndexMap::from_iter(options.into_iter().map(|(id, it)| (id, figure(it))));
    figures.extend(labels);
    if figures.len() < 2 {
        return Odds { best, figures: IndexMap::new(), legend: "the coach's pick".into() };
    }
    let legend = if odds.is_some() { "proved chance to win" } else { "exact chance to win" };
    Odds { best, figures, legend: legend.into() }
}

fn chart(review: &Review) -> Chart {
    let points = review.chart.iter().map(|it| (it.turn, [it.chance, it.high.unwrap_or(it.chance)]));
    let moments = points.map(|(turn, chance)| {
        let chosen = review.choices.iter().find(|chosen| chosen.turn == turn);
        let said = chosen.map(|chosen| match &chosen.better {
            Some(better) => format!("You chose {}, where {better} was better.", chosen.name),
            None => format!("You chose {}.", chosen.name),
        });
        let code = chosen.and_then(|chosen| chosen.code.clone());
        ChartMoment { turn, chance, said: said.unwrap_or_default(), code }
    });
    let regrets = review.run.iter().flat_map(|run| &run.moments);
    Chart {
        swing: (review.swing.before != review.swing.after).then_some(review.swing.turn),
        costliest: review.costliest.as_ref().map(|mistake| mistake.turn),
        moments: moments.collect(),
        regrets: regrets.map(|it| Retry { text: it.text.clone(), code: it.code.clone() }).collect(),
    }
}
