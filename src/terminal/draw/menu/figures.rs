//! A choice's figures in a few characters. Each piece ends in its own gap.

use crate::engine::figures::{Figures, FoeReply, passives_in_words, range};
use crate::engine::prompt::Choice;
use crate::engine::text::whole_percent;
use crate::terminal::cells::text::{Span, span};
use crate::terminal::cells::{BOLD, FAINT, Hue, PLAIN};

/// Whether it is a move, or says how the round will end.
pub fn has_any(choice: &Choice) -> bool {
    let Figures { kind, damage, forecast, .. } = &choice.figures;
    kind.is_some() || damage.is_some() || forecast.is_some()
}

/// What it shows after its label in a shared row.
pub fn in_brief(choice: &Choice) -> Vec<Span> {
    if choice.is_available() {
        [stakes(choice), outcome(choice, false)].concat()
    } else {
        Vec::new()
    }
}

pub fn kind(choice: &Choice) -> Vec<Span> {
    Vec::from_iter(choice.figures.kind.map(|kind| span(format!("{} ", &kind[..3]), FAINT)))
}

pub fn cost(choice: &Choice) -> Vec<Span> {
    let mp = Some(choice.figures.mp).filter(|mp| *mp > 0);
    Vec::from_iter(mp.map(|mp| span(format!("{mp} MP "), Hue::Blue.style())))
}

/// The damage, and what the elements do to it.
pub fn hit(choice: &Choice) -> Vec<Span> {
    let damage = choice.figures.damage.filter(|[_, most]| *most > 0);
    let damage = damage.map(|damage| span(range(damage) + " ", BOLD));
    let effect = Some(choice.figures.element_percent).filter(|it| *it != 0).map(|percent| {
        span(format!("{percent:+}% "), if percent > 0 { Hue::Green } else { Hue::Red }.style())
    });
    damage.into_iter().chain(effect).collect()
}

/// Whether it fells the foe, how likely it is to work, and what it costs the keeper.
pub fn stakes(choice: &Choice) -> Vec<Span> {
    let Figures { chance, keeper_health: toll, forecast, damage, .. } = &choice.figures;
    let fells = forecast.as_ref().filter(|forecast| forecast.fells);
    let fells = fells.map(|forecast| match forecast.reply {
        None => [span("KO", Hue::Green.badge()), span(" ", PLAIN)],
        Some(_) => [span("late KO", Hue::Gold.style()), span(" ", PLAIN)],
    });
    let rest = [
        chance.map(|it| whole_percent(it.as_f64())).map(|it| match damage {
            Some(_) => span(format!("hits {it} "), Hue::Gold.style()),
            None => span(format!("{it} "), PLAIN),
        }),
        (*toll > 0).then(|| span(format!("-{toll} ♥ "), Hue::Red.style())),
    ];
    fells.into_iter().flatten().chain(rest.into_iter().flatten()).collect()
}

/// Each loss of health, and what is left. With names, it says what takes any but the shown move's.
pub fn outcome(choice: &Choice, has_names: bool) -> Vec<Span> {
    let Some(forecast) = &choice.figures.forecast else { return Vec::new() };
    let mut pieces: Vec<Span> = Vec::new();
    if let Some(FoeReply { name, damage, least, changed, .. }) = &forecast.reply {
        let name = if has_names { format!("{name}!") } else { "!".into() };
        pieces.extend(
            changed
                .then(|| [span(name, Hue::Gold.badge()), span(" ", PLAIN)])
                .into_iter()
                .flatten(),
        );
        let loss =
            if least == damage { format!("-{damage} ") } else { format!("-{least}..{damage} ") };
        pieces.extend((*damage > 0).then(|| span(loss, Hue::Red.style())));
    }
    pieces.extend(forecast.losses.iter().map(|loss| {
        let cause = if has_names { format!("{} ", loss.cause) } else { String::new() };
        span(format!("-{} {cause}", loss.health), Hue::Red.style())
    }));
    match forecast.fall_chance {
        0.0 if pieces.is_empty() && forecast.fells => {}
        0.0 => pieces.push(span(format!("→ {} ", forecast.player.health), PLAIN)),
        chance => {
            let words = if chance < 1.0 {
                format!("FAINTS {}", whole_percent(chance))
            } else {
                "FAINTS".into()
            };
            pieces.extend([span(words, Hue::Red.badge()), span(" ", PLAIN)]);
        }
    }
    pieces
}

/// What it says besides the figures above.
pub fn other_words(choice: &Choice) -> String {
    let Figures { phrases, forecast, .. } = &choice.figures;
    let passives =
        forecast.as_ref().and_then(|it| passives_in_words(it.own_passives(), &it.provokes));
    let own = Vec::from_iter(passives.into_iter().chain(phrases.iter().cloned())).join(", ");
    choice.unavailable.clone().unwrap_or(own)
}
