//! Exact odds as a hint, in plain words.

use indexmap::IndexMap;

use crate::engine::event::{Event, Tone};
use crate::engine::prompt::Choice;
use crate::engine::text::percent;
use crate::lab::odds::{beats, best_of};

/// `what` says what the chances are of: "Your chance of winning".
pub fn hint(what: &str, options: &[(Choice, f64)]) -> Event {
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
    let chances: IndexMap<&str, f64> =
        options.iter().map(|(choice, chance)| (choice.id.as_str(), *chance)).collect();
    Event::new("hint", Tone::Note, text)
        .with("best", &best.id)
        .with("exact", true)
        .with("options", chances)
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
