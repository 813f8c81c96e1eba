//! Amounts as bars and dots.

use super::palette::{FAINT, Hue};
use super::text::{Span, span};

/// A bar that is empty only at nothing and full only at the whole. `lost` trails behind it.
pub fn bar(share: f64, lost: f64, columns: i32, hue: Hue) -> Vec<Span> {
    let columns = columns.max(2) as usize;
    let cells = |share: f64| match share {
        ..=0.0 => 0,
        1.0.. => columns,
        _ => ((share * columns as f64).round() as usize).clamp(1, columns - 1),
    };
    let (full, trail) = (cells(share), cells(share + lost.max(0.0)));
    vec![
        span("█".repeat(full), hue.shade(0, 3)),
        span("▒".repeat(trail.saturating_sub(full)), Hue::Red.style()),
        span("░".repeat(columns - trail.max(full)), FAINT),
    ]
}

/// A [`bar`] that can lie above or below another without running into it.
pub fn thin_bar(share: f64, columns: i32, hue: Hue) -> Vec<Span> {
    let thin = |part: Span| span(part.content.replace('█', "━").replace('░', "─"), part.style);
    bar(share, 0.0, columns, hue).into_iter().map(thin).collect()
}

/// So many filled dots, and hollow ones up to the whole.
pub fn pips(filled: u32, of: u32, hue: Hue) -> Vec<Span> {
    if of > 10 || filled > of {
        return vec![span(format!("{filled}/{of}"), hue.bold())];
    }
    vec![
        span("●".repeat(filled as usize), hue.bold()),
        span("○".repeat((of - filled) as usize), FAINT),
    ]
}
