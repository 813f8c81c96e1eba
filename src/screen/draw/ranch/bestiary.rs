//! The types that have been seen.

use ratatui::text::Line;

use super::{PORTRAIT_COLUMNS, Pointer, page, portrait};
use crate::engine::text::capitalised;
use crate::games::ranch::Element;
use crate::games::ranch::view::{ShelfView, SpeciesView};
use crate::screen::area::Area;
use crate::screen::canvas::{Canvas, span};
use crate::screen::draw::art;
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};
use crate::screen::scene::hue_of;

const UNSEEN: [&str; 4] = [r"  .--.", r" / ?? \", r"(      )", r" `^^^^'"];

fn picture(canvas: &mut Canvas, area: Area, species: Option<&SpeciesView>) {
    let area = area.part(0, 0, area.width - 2, 7);
    match species {
        Some(species) => portrait(canvas, area, species),
        None => art::portrait(canvas, area, &UNSEEN.map(String::from), Hue::Grey),
    }
}

pub fn shelves(
    canvas: &mut Canvas,
    area: Area,
    shelves: &[ShelfView],
    caption: &str,
    pointer: Pointer<'_>,
) {
    let inside = page(canvas, area, "Bestiary", caption, Hue::Green);
    let (left, table) = inside.centred(90, 8).split_left(PORTRAIT_COLUMNS + 4);
    for (row, shelf) in (1..).zip(shelves) {
        let (hue, id) = (hue_of(shelf.element), shelf.element.to_string());
        let is_chosen = pointer.is_on(&id);
        let marks = vec![
            span(
                format!(" {:<6}", capitalised(&id)),
                if is_chosen { hue.badge() } else { hue.bold() },
            ),
            span(" ●".repeat(shelf.kept), hue.bold()),
            span(" ○".repeat(shelf.seen - shelf.kept), hue.style()),
            span(" ·".repeat(shelf.types - shelf.seen), FAINT),
        ];
        canvas.line(table.row(row), marks);
        pointer.link(canvas, table.row(row), &id);
        if is_chosen {
            picture(canvas, left, shelf.greatest.as_ref());
        }
    }
    canvas.caption_right(area.last_row().inset(1, 0), span("● kept  ○ seen  · unseen", FAINT));
}

pub fn shelf(
    canvas: &mut Canvas,
    area: Area,
    element: Element,
    known: &[SpeciesView],
    open: Option<&SpeciesView>,
    pointer: Pointer<'_>,
) {
    let hue = hue_of(element);
    let inside = page(canvas, area, "Bestiary", &element.to_string(), hue);
    let (left, text) = inside.centred(110, 9).split_left(PORTRAIT_COLUMNS);
    let shown = known.iter().find(|species| pointer.is_on(&species.id)).or(open);
    picture(canvas, left, shown);
    if let Some(species) = shown {
        let kind = span(format!("  {} {}", species.tree, species.stage_name), hue.style());
        canvas.line(text, vec![span(&species.name, BOLD), kind]);
        canvas.paragraph(text.part(0, 1, text.width, 3), &species.description, PLAIN.italic());
    }
    let mut by_stage: Vec<&SpeciesView> = known.iter().collect();
    by_stage.sort_by_key(|species| species.stage);
    for (row, stage) in (5..).zip(by_stage.chunk_by(|one, other| one.stage == other.stage)) {
        let names = stage.iter().map(|species| {
            let is_shown = shown.is_some_and(|shown| shown.id == species.id);
            span(format!(" {} ", species.name), if is_shown { hue.badge() } else { hue.style() })
        });
        let heading = span(format!("{:<10}", stage[0].stage_name), FAINT);
        canvas.line(text.row(row), [heading].into_iter().chain(names).collect::<Line<'_>>());
    }
}
