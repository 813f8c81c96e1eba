//! A choice's figures in a few characters, for a menu too crowded for its words.

use ratatui::text::Span;
use serde_json::Value;

use super::canvas::{clip, span, width};
use super::palette::{BOLD, FAINT, Hue, PLAIN};
use crate::engine::prompt::Choice;
use crate::engine::text::whole_percent;

/// Each piece ends in its own gap.
pub type Pieces = Vec<Span<'static>>;

pub fn pieces_width(pieces: &[Span<'_>]) -> i32 {
    pieces.iter().map(|piece| width(&piece.content)).sum()
}

fn figure(choice: &Choice, name: &str) -> Option<f64> {
    choice.preview.get(name)?.as_f64().filter(|figure| *figure != 0.0)
}

fn flag(choice: &Choice, name: &str) -> bool {
    choice.preview.get(name).is_some_and(|flag| flag == true)
}

/// Whether it is one of a monster's attacks.
pub fn is_attack(choice: &Choice) -> bool {
    choice.preview.contains_key("kind") && choice.preview.contains_key("mp")
}

/// Whether it says how the round will end.
pub fn has_forecast(choice: &Choice) -> bool {
    choice.preview.contains_key("health_left")
}

/// The pieces, with the one that matters most first.
pub fn brief(choice: &Choice) -> Pieces {
    if let Some(reason) = &choice.unavailable {
        return vec![span(reason.split(':').next().unwrap_or_default(), FAINT)];
    }
    let kind = kind(choice).map(|kind| span(kind, FAINT)).into_iter().collect();
    [peril(choice), hit(choice), stakes(choice), cost(choice), kind].concat()
}

pub fn kind(choice: &Choice) -> Option<&str> {
    choice.preview.get("kind").and_then(Value::as_str).filter(|_| is_attack(choice))
}

pub fn cost(choice: &Choice) -> Pieces {
    Vec::from_iter(figure(choice, "mp").map(|mp| span(format!("{mp} MP "), Hue::Blue.style())))
}

/// The damage, and what the elements do to it.
pub fn hit(choice: &Choice) -> Pieces {
    let damage = figure(choice, "damage").map(|damage| span(format!("{damage} "), BOLD));
    let percent = figure(choice, "element_effect").map(|effect| (effect * 100.0).round());
    let effect = percent.filter(|percent| *percent != 0.0).map(|percent| {
        span(format!("{percent:+}% "), if percent > 0.0 { Hue::Green } else { Hue::Red }.style())
    });
    damage.into_iter().chain(effect).collect()
}

/// Whether it fells the foe, how likely it is to work, and what it costs the keeper.
pub fn stakes(choice: &Choice) -> Pieces {
    let fells = flag(choice, "fells").then(|| [span("KO", Hue::Green.badge()), span(" ", PLAIN)]);
    let accuracy = figure(choice, "accuracy").filter(|accuracy| *accuracy < 1.0);
    let rest = [
        accuracy.map(|it| span(format!("hits {} ", whole_percent(it)), Hue::Gold.style())),
        figure(choice, "chance").map(|it| span(format!("{} ", whole_percent(it)), PLAIN)),
        figure(choice, "keeper_health").map(|it| span(format!("-{it} ♥ "), Hue::Red.style())),
    ];
    fells.into_iter().flatten().chain(rest.into_iter().flatten()).collect()
}

fn peril(choice: &Choice) -> Pieces {
    if !flag(choice, "falls") {
        return Pieces::new();
    }
    let chance = figure(choice, "fall_chance").filter(|chance| *chance < 1.0);
    let words = chance.map_or("FAINTS".into(), |it| format!("FAINTS {}", whole_percent(it)));
    vec![span(words, Hue::Red.badge()), span(" ", PLAIN)]
}

/// What the foe does next and what that leaves. Its move is named if it is not the shown one, in
/// as many of so many columns as the figures leave.
pub fn reply(choice: &Choice, columns: i32) -> Pieces {
    let reply = choice.preview.get("reply").unwrap_or(&Value::Null);
    let damage = reply["damage"].as_u64().filter(|damage| *damage > 0);
    let mut pieces = Vec::from_iter(damage.map(|it| span(format!("-{it} "), Hue::Red.style())));
    if flag(choice, "falls") {
        pieces.extend(peril(choice));
    } else if let Some(left) = choice.preview.get("health_left")
        && !flag(choice, "fells")
    {
        pieces.push(span(format!("→ {left} "), PLAIN));
    }
    if let (true, Some(name)) = (reply["changed"] == true, reply["name"].as_str()) {
        let name = clip(name, (columns - pieces_width(&pieces) - 2).max(0));
        pieces.splice(..0, [span(name + "!", Hue::Gold.badge()), span(" ", PLAIN)]);
    }
    pieces
}

/// What a choice's detail says besides the figures above.
pub fn other_words(choice: &Choice) -> String {
    if let Some(reason) = &choice.unavailable {
        return reason.clone();
    }
    let own = choice.detail.split(';').next().unwrap_or_default();
    if !is_attack(choice) {
        return own.into();
    }
    let figures = usize::from(!cost(choice).is_empty()) + usize::from(!hit(choice).is_empty());
    let parts = own.split(", ").skip(1 + figures).filter(|part| !part.starts_with("hits "));
    parts.collect::<Vec<&str>>().join(", ")
}
