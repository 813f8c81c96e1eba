//! The title on a narrow screen, where each game's modes are listed under it.

use ratatui::text::Line;

use super::lines::{behind, centred};
use super::menu::Band;
use super::stack::{Need, Stack};
use super::tile::Tiler;
use crate::screen::canvas::span;
use crate::screen::draw::title::TAGLINE;
use crate::screen::draw::{art, lettering, scenery};
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};
use crate::screen::scene::rows_of;
use crate::session::TitleView;

pub fn stack<'a>(stack: &mut Stack<'a>, view: &'a TitleView) {
    stack.drawn(Need::Vital, lettering::ROWS + 1, |canvas, area| {
        lettering::draw(canvas, area.split_top(1).1, "GRIMLING", Hue::Violet);
    });
    stack.rows(Need::Vital, centred(&span(TAGLINE, PLAIN.italic()).into(), stack.columns));
    let mascot = rows_of(&view.mascot);
    stack.picture(mascot.len() as i32, move |canvas, area| {
        scenery::stars(canvas, area.split_top(area.height - mascot.len() as i32).0, Hue::Violet);
        art::portrait(canvas, area, &mascot, Hue::Orange);
    });
    stack.drawn(Need::Vital, 1, |canvas, row| scenery::ground(canvas, row, Hue::Green));
    for advice in view.advice.iter() {
        stack.rows(Need::Vital, centred(&span(advice, Hue::Gold.bold()).into(), stack.columns));
    }
    for game in view.games.iter().filter(|game| !game.records.describe().is_empty()) {
        let records = span(format!(": {}.", game.records.describe()), PLAIN);
        stack.text(Need::Aside, vec![span(game.title, BOLD), records]);
    }
}

/// Each game and then its modes, with so many blank rows before the next game.
pub fn bands(tiler: &Tiler<'_>, view: &TitleView, columns: i32, between: i32) -> Vec<Band> {
    let mut bands: Vec<Band> = Vec::new();
    for (game, modes) in view.families() {
        let tile = tiler.with_words(game, &view.games[game].standing(), columns);
        bands.push(Band::of(tile, if modes.is_empty() { between } else { 0 }));
        for &mode in &modes {
            let is_last = Some(&mode) == modes.last();
            let mut tile = tiler.with_words(mode, &view.games[mode].standing(), columns - 4);
            let [first, others] =
                if is_last { ["  ╰─", "    "] } else { ["  ├─", "  │ "] };
            let head: &mut Line<'static> = &mut tile.rows[0];
            head.spans.retain(|it| it.style != PLAIN || it.content.len() == 1);
            head.push_span(span("mode", FAINT));
            tile.rows = behind(span(first, FAINT), span(others, FAINT), tile.rows);
            bands.push(Band::of(tile, if is_last { between } else { 0 }));
        }
    }
    bands
}
