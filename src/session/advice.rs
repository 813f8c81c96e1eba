//! The coach's reply in a form that can be sent between workers that share no memory.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::engine::event::{Event, Tone};
use crate::lab::coach::{Hint, NoFigures, Review};

/// Its words, and those of its facts that the screen draws.
#[derive(Debug, Serialize, Deserialize)]
pub struct Advice {
    text: String,
    tone: Tone,
    hint: Option<Hint>,
    /// A hint leaves these out of its JSON.
    labels: IndexMap<String, String>,
    review: Option<Review>,
    has_no_figures: bool,
}

impl From<Event> for Advice {
    fn from(event: Event) -> Self {
        let hint: Option<Hint> = event.fact().cloned();
        Self {
            labels: hint.as_ref().map(|hint| hint.labels.clone()).unwrap_or_default(),
            hint,
            review: event.fact().cloned(),
            has_no_figures: event.fact::<NoFigures>().is_some(),
            tone: event.tone,
            text: event.text,
        }
    }
}

impl From<Advice> for Event {
    fn from(Advice { text, tone, hint, labels, review, has_no_figures }: Advice) -> Self {
        let told = |kind: &'static str| Self::new(kind, tone, text);
        match (hint, review) {
            (Some(hint), _) => told("hint").about(Hint { labels, ..hint }),
            (None, Some(review)) => told("review").about(review),
            (None, None) if has_no_figures => told("note").about(NoFigures),
            (None, None) => told("note"),
        }
    }
}
