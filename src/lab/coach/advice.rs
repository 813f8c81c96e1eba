//! Exact odds as a hint, in plain words.

use indexmap::IndexMap;
use serde::Serialize;

use super::CoachFact;
use super::ranch::hint::Keeping;
use crate::engine::event::{Event, Tone};
use crate::engine::prompt::Choice;
use crate::engine::text::percent;
use crate::lab::odds::{beats, best_of};

/// The facts of a `hint` event. Its maps are by the ids of the open menu.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Hint {
    pub best: String,
    pub exact: bool,
    pub options: IndexMap<String, f64>,
    /// The least and the most that each chance of winning can be.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub odds: Option<IndexMap<String, [f64; 2]>>,
    /// The estimated chance of winning the whole run.
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    pub run_chance: IndexMap<String, f64>,
    /// Whose play that assumes.
    #[serde(skip)]
    pub proviso: String,
    /// What a menu shows in place of a figure, in at most 9 columns: "win in 5", "≥60%".
    #[serde(skip)]
    pub labels: IndexMap<String, String>,
    /// Whether the best option's label is the health that it keeps.
    #[serde(skip)]
    pub shows_health: bool,
    /// In a ranch fight, what the team can expect to keep: 1 is an untouched team, and 0 a lost fight.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub worth: Option<IndexMap<String, f64>>,
    /// The same in a player's terms, for the options after which a win has been found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub keeps: Option<IndexMap<String, Keeping>>,
}

impl Hint {
    pub fn told(self, text: impl Into<String>) -> Event<CoachFact> {
        Event::of(CoachFact::Hint(Box::new(self)), Tone::Note, text)
    }
}

/// `what` says what the chances are of: "Your chance of winning".
pub fn hint(what: &str, options: &[(Choice, f64)]) -> Event<CoachFact> {
    let (best, chance) = best_of(options);
    let listed: Vec<String> = options
        .iter()
        .map(|(choice, chance)| format!("{} {}", choice.label, percent(*chance)))
        .collect();
    let runner_up = options
        .iter()
        .filter(|(_, other)| beats(*chance, *other, 1e-9))
        .map(|(_, other)| chance - other)
        .min_by(f64::total_cmp);
    let verdict = match runner_up {
        None => "It makes no difference".to_owned(),
        Some(..0.01) => format!("{} is best, though only just", best.label),
        Some(..0.1) => format!("{} is best", best.label),
        Some(_) => format!("{} is best by far", best.label),
    };
    let text = format!(
        "{what}, with best play after: {}.\n{verdict}: {}.",
        listed.join(", "),
        in_words(*chance)
    );
    let options = options.iter().map(|(choice, chance)| (choice.id.clone(), *chance)).collect();
    Hint { best: best.id.clone(), exact: true, options, ..Hint::default() }.told(text)
}

fn in_words(chance: f64) -> String {
    let one_in = |chance: f64| (1.0 / chance).round();
    match chance {
        ..=0.0 => "you cannot win".into(),
        ..0.001 => "it would take a miracle".into(),
        ..0.15 => format!("you win about 1 time in {}", one_in(chance)),
        ..0.85 => format!("you win about {} times in 10", (chance * 10.0).round()),
        ..0.999 => format!("you lose only about 1 time in {}", one_in(1.0 - chance)),
        ..1.0 => "you can hardly lose".into(),
        _ => "you cannot lose".into(),
    }
}
