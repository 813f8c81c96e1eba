//! What the puzzles add to the arena: a lesson's teaching, all the facts, and the board of progress.

pub mod board;
mod dossier;

use ratatui::text::Line;

pub use self::board::board;
pub use self::dossier::dossier;
use crate::screen::area::Area;
use crate::screen::canvas::{Canvas, flow, span};
use crate::screen::palette::{Hue, PLAIN};
use crate::session::View;

/// The rows of the lesson in hand, in a window so wide.
pub fn teaching(view: &View, columns: i32) -> Vec<Line<'static>> {
    let View::Puzzle(view) = view else { return Vec::new() };
    let lesson = view.puzzle.iter().filter(|_| view.fight.is_some()).flat_map(|it| &it.lesson);
    let rows = lesson.flat_map(|lesson| {
        let title = span(format!("{}. ", lesson.title), Hue::Gold.bold());
        flow(&vec![title, span(&lesson.teaching, PLAIN)].into(), columns - 2)
    });
    rows.collect()
}

pub fn banner(canvas: &mut Canvas, area: Area, view: &View) {
    for (row, line) in (0..).zip(teaching(view, area.width)) {
        canvas.line(area.row(row).inset(1, 0), line);
    }
}
