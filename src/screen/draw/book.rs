//! The haunt's book: one ghost's page, or how full each chapter is.

use super::art;
use crate::games::haunt::BookView;
use crate::screen::area::Area;
use crate::screen::canvas::{Canvas, pips, span};
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};
use crate::screen::scene::{hue_of_kind, rows_of};

/// The widest portrait, and a gap.
const PORTRAIT_COLUMNS: i32 = 28;
/// With less room than this beside a portrait, the words have the page to themselves.
const LEAST_TEXT_COLUMNS: i32 = 24;

pub fn draw(canvas: &mut Canvas, area: Area, book: &BookView, selected: usize) {
    let cover = area.centred(80, 13);
    let inside = canvas.panel(cover, Hue::Violet.style(), false);
    let filled = format!("{} of {}", book.pages.len(), book.size());
    let edge = canvas.caption_right(cover.inset(2, 0), span(filled, Hue::Gold.bold()));
    canvas.caption(edge, span("The Book of Ghosts", BOLD));
    let Some(page) = book.page_at(selected) else { return contents(canvas, inside, book) };
    let chapter = book.chapters.iter().position(|chapter| chapter.kind == page.kind);
    let hue = hue_in(book, chapter.unwrap_or(0));
    let has_room = inside.width >= PORTRAIT_COLUMNS + LEAST_TEXT_COLUMNS;
    let (picture, text) =
        inside.inset(0, 1).split_left(if has_room { PORTRAIT_COLUMNS } else { 0 });
    art::portrait(canvas, picture, &rows_of(&page.portrait), hue);
    canvas.line(text, span(&page.name, hue.bold()));
    canvas.line(text.row(1), span(page.tally(), FAINT));
    canvas.paragraph(text.split_top(3).1, &page.text, PLAIN.italic());
}

/// The bosses come last.
pub fn hue_in(book: &BookView, chapter: usize) -> Hue {
    if chapter + 1 == book.chapters.len() { Hue::Red } else { hue_of_kind(chapter) }
}

fn contents(canvas: &mut Canvas, area: Area, book: &BookView) {
    let list = area.centred(24, book.chapters.len() as i32);
    for (place, chapter) in book.chapters.iter().enumerate() {
        let (name, count) = list.row(place as i32).split_left(12);
        let hue = hue_in(book, place);
        canvas.line(name, span(chapter.kind.as_str(), hue.bold()));
        canvas.line(count, pips(chapter.caught, chapter.of, hue));
    }
}
