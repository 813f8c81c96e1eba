//! A choice's figures in a few characters, for a menu too crowded for its words.

use grimling::internal::Choice;
use ratatui::text::Span;

use super::canvas::span;
use super::palette::{FAINT, Hue, PLAIN};

/// The pieces, with the one that matters most first.
pub fn brief(choice: &Choice) -> Vec<Span<'static>> {
    if let Some(reason) = &choice.unavailable {
        return vec![span(reason.split(':').next().unwrap_or_default(), FAINT)];
    }
    let figure = |name: &str| choice.preview.get(name)?.as_f64().filter(|figure| *figure > 0.0);
    let multiplier = figure("element_multiplier").unwrap_or(1.0);
    let damage = figure("damage").map(|damage| match multiplier {
        ..1.0 => span(format!("{damage}▼ "), Hue::Red.style()),
        1.0 => span(format!("{damage} "), PLAIN),
        _ => span(format!("{damage}▲ "), Hue::Green.bold()),
    });
    let chance = figure("chance").map(|chance| span(format!("{:.0}% ", chance * 100.0), PLAIN));
    let gap = if damage.is_some() { "· " } else { "" };
    let cost = figure("mp").map(|mp| span(format!("{gap}{mp} MP "), Hue::Blue.style()));
    let kind = choice.preview.get("kind").and_then(|kind| kind.as_str());
    let kind = kind.filter(|_| choice.preview.contains_key("mp")).map(|kind| span(kind, FAINT));
    [damage, chance, cost, kind].into_iter().flatten().collect()
}
