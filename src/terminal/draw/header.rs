//! The top row: where the player is, and how far they have got.

use crate::stage::{Stat, Theme, Unit};
use crate::terminal::cells::bars::{pips, thin_bar};
use crate::terminal::cells::text::{Line, Span, line_width, span};
use crate::terminal::cells::{Area, BOLD, Canvas, FAINT, Hue, PLAIN};
use crate::terminal::model::Model;

/// In a narrower row the program's name is left out.
const ROOMY: i32 = 72;

pub fn draw(canvas: &mut Canvas, area: Area, model: &Model) {
    if model.is_unsaved {
        canvas.fill(area, " ", Hue::Red.badge());
        let alarm = "! NOT SAVED: your latest answers could not be written to the profile !";
        return canvas.centre(area, span(alarm, Hue::Red.badge()));
    }
    let heading = &model.shown().0.heading;
    if heading.game.is_empty() {
        return;
    }
    let hue = Hue::from(heading.theme);
    let program = span(if area.width >= ROOMY { " GRIMLING " } else { "" }, hue.badge());
    let rest = canvas
        .line(area, vec![program, span(format!(" {}", heading.game), hue.bold())])
        .inset(1, 0);
    let mut shorter =
        (0..=heading.stats.len()).map(|skipped| stats(&heading.stats[skipped..], hue));
    canvas.right(rest, shorter.find(|line| line_width(line) <= rest.width).unwrap_or_default());
}

pub fn stats(stats: &[Stat], hue: Hue) -> Line {
    Vec::from_iter(stats.iter().map(|one| stat(one, hue))).join(&span("  ", PLAIN)).into()
}

fn stat(stat: &Stat, hue: Hue) -> Vec<Span> {
    match stat {
        Stat::Label { text, theme: Theme::Plain } => vec![span(text, PLAIN)],
        Stat::Label { text, theme } => vec![span(text, Hue::from(*theme).bold())],
        Stat::Count { unit: Unit::Coins, value } => {
            vec![span(format!("${value}"), Hue::Gold.bold())]
        }
        Stat::Count { unit: Unit::Health, value } => {
            vec![span(format!("♥ {value}"), Hue::Red.bold())]
        }
        Stat::Count { unit: Unit::Relics, value } => {
            vec![span(format!("◆ {value}"), Hue::Violet.bold())]
        }
        Stat::Count { unit, value } => {
            vec![span(value.to_string(), BOLD), span(format!(" {}", unit.name()), FAINT)]
        }
        Stat::Steps { label, done, of } => {
            [vec![span(format!("{label} "), PLAIN)], pips(*done, *of, hue)].concat()
        }
        Stat::Level { label, gauge } => {
            let bar = gauge
                .iter()
                .flat_map(|it| [vec![span(" ", PLAIN)], thin_bar(it.share(), 8, hue)].concat());
            [span(label, BOLD)].into_iter().chain(bar).collect()
        }
    }
}
