//! A choice's figures in a few characters, for a menu too crowded for its words.

use ratatui::text::Span;

use super::canvas::{clip, span, width};
use super::palette::{BOLD, FAINT, Hue, PLAIN};
use crate::engine::figures::{Figures, Forecast, Reply};
use crate::engine::prompt::Choice;
use crate::engine::text::whole_percent;

/// Each piece ends in its own gap.
pub type Pieces = Vec<Span<'static>>;

pub fn pieces_width(pieces: &[Span<'_>]) -> i32 {
    pieces.iter().map(|piece| width(&piece.content)).sum()
}

/// In a ranch fight.
pub fn round(choice: &Choice) -> Option<&Forecast> {
    choice.figures.forecast.as_ref().filter(|forecast| forecast.player.mp.is_some())
}

/// Whether it is one of a monster's attacks.
pub fn is_attack(choice: &Choice) -> bool {
    kind(choice).is_some()
}

/// Whether it says how the round will end.
pub fn has_forecast(choice: &Choice) -> bool {
    round(choice).is_some()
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
    choice.figures.kind
}

pub fn cost(choice: &Choice) -> Pieces {
    let mp = Some(choice.figures.mp).filter(|mp| *mp > 0);
    Vec::from_iter(mp.map(|mp| span(format!("{mp} MP "), Hue::Blue.style())))
}

/// The damage, and what the elements do to it.
pub fn hit(choice: &Choice) -> Pieces {
    let damage = choice.figures.damage.map(|[least, _]| least).filter(|it| *it > 0);
    let damage = damage.map(|damage| span(format!("{damage} "), BOLD));
    let effect = Some(choice.figures.element_percent).filter(|it| *it != 0).map(|percent| {
        span(format!("{percent:+}% "), if percent > 0 { Hue::Green } else { Hue::Red }.style())
    });
    damage.into_iter().chain(effect).collect()
}

/// Whether it fells the foe, how likely it is to work, and what it costs the keeper.
pub fn stakes(choice: &Choice) -> Pieces {
    let fells = round(choice).filter(|round| round.fells);
    let fells = fells.map(|_| [span("KO", Hue::Green.badge()), span(" ", PLAIN)]);
    let Figures { chance, keeper_health: toll, .. } = choice.figures;
    let rest = [
        chance.map(|it| whole_percent(it.as_f64())).map(|it| match is_attack(choice) {
            true => span(format!("hits {it} "), Hue::Gold.style()),
            false => span(format!("{it} "), PLAIN),
        }),
        (toll > 0).then(|| span(format!("-{toll} ♥ "), Hue::Red.style())),
    ];
    fells.into_iter().flatten().chain(rest.into_iter().flatten()).collect()
}

fn peril(choice: &Choice) -> Pieces {
    let Some(round) = round(choice).filter(|round| round.fall_chance > 0.0) else {
        return Pieces::new();
    };
    let chance = Some(round.fall_chance).filter(|chance| *chance < 1.0);
    let words = chance.map_or("FAINTS".into(), |it| format!("FAINTS {}", whole_percent(it)));
    vec![span(words, Hue::Red.badge()), span(" ", PLAIN)]
}

/// What the foe does next and what that leaves. Its move is named if it is not the shown one, in
/// as many of so many columns as the figures leave.
pub fn reply(choice: &Choice, columns: i32) -> Pieces {
    let Some(round) = round(choice) else { return Pieces::new() };
    let damage = round.reply.as_ref().map(|reply| reply.damage).filter(|damage| *damage > 0);
    let mut pieces = Vec::from_iter(damage.map(|it| span(format!("-{it} "), Hue::Red.style())));
    if round.fall_chance > 0.0 {
        pieces.extend(peril(choice));
    } else if !round.fells {
        pieces.push(span(format!("→ {} ", round.player.health), PLAIN));
    }
    if let Some(Reply { name, changed: true, .. }) = &round.reply {
        let name = clip(name, (columns - pieces_width(&pieces) - 2).max(0));
        pieces.splice(..0, [span(name + "!", Hue::Gold.badge()), span(" ", PLAIN)]);
    }
    pieces
}

/// What a choice's detail says besides the figures above.
pub fn other_words(choice: &Choice) -> String {
    let own =
        (is_attack(choice) || has_forecast(choice)).then(|| choice.figures.phrases.join(", "));
    choice.unavailable.clone().or(own).unwrap_or_else(|| choice.detail.clone())
}

/// Those words, with what follows from them.
pub fn in_full(choice: &Choice) -> String {
    choice.unavailable.as_ref().unwrap_or(&choice.detail).clone()
}
