//! What is shown without changing the prompt: help, warnings, and the coach's advice.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::beat::Words;
use super::review::{self, Chart};
use crate::engine::event::Event;
use crate::engine::text::percent_to;
use crate::lab::coach::{CoachFact, Hint};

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
    /// What one that has been sent does.
    Mod,
    Code(String),
    Review(Chart),
}

impl Page {
    pub fn new(kind: PageKind, text: &str) -> Self {
        Self { kind, paragraphs: text.lines().map(String::from).collect() }
    }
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
    /// Whose play an estimate assumes.
    pub proviso: String,
    /// In a ranch fight, for each option after which a win has been found.
    pub outcomes: Vec<Outcome>,
}

/// What the team ends a fight with after an option, by the best play found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Outcome {
    pub option: String,
    pub health: u32,
    /// "Ends with 412 health, 30 MP and the Salve (proved best)".
    pub words: String,
}

/// The coach's reply. It can be sent between workers that share no memory.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Advice {
    Odds {
        odds: Odds,
        words: Words,
    },
    Review {
        page: Page,
    },
    /// So much of a review is done, from 0 to 1. Asking again goes on with it.
    Progress {
        done: f64,
    },
    Remark {
        words: Words,
    },
}

impl From<Event<CoachFact>> for Advice {
    fn from(mut event: Event<CoachFact>) -> Self {
        // A screen has keys or buttons for what a line would have to be typed for.
        event.leave_out_typing();
        let words = Words::of(&event);
        match event.fact {
            CoachFact::Hint(hint) => Self::Odds { odds: odds(*hint), words },
            CoachFact::Review(review) => Self::Review { page: review::page(&review, &event.text) },
            CoachFact::Progress { done } => Self::Progress { done },
            CoachFact::RunReview(_) | CoachFact::Note => Self::Remark { words },
        }
    }
}

fn odds(hint: Hint) -> Odds {
    let Hint { best, exact, options, odds, run_chance, labels, keeps, proviso, .. } = hint;
    let figure = |chance: f64| match exact {
        true => percent_to(chance, 1),
        // An estimate is never certain.
        false => format!("~{:.0}", (chance * 100.0).clamp(1.0, 99.0)),
    };
    let mut figures = IndexMap::from_iter(options.into_iter().map(|(id, it)| (id, figure(it))));
    figures.extend(labels);
    let outcomes = keeps.into_iter().flatten().map(|(option, it)| {
        let rank = if it.proved { "proved best" } else { "best found" };
        Outcome {
            option,
            health: it.kept.health,
            words: format!("Ends with {} ({rank})", it.words),
        }
    });
    let outcomes = outcomes.collect();
    if figures.len() < 2 {
        figures.clear();
    }
    let legend = match odds {
        _ if figures.is_empty() => "the coach's pick",
        Some(_) if hint.shows_health => "health after a sure win",
        Some(_) => "proved chance to win",
        None if run_chance.is_empty() => "exact chance to win",
        None => "estimate for the run",
    };
    Odds { best, figures, legend: legend.into(), proviso, outcomes }
}
