//! The types that have been seen.

use ratatui::text::Line;

use super::passives::{self, Note};
use super::{PORTRAIT_COLUMNS, Pointer, page, portrait};
use crate::engine::text::capitalised;
use crate::games::ranch::Element;
use crate::games::ranch::view::{ShelfView, SpeciesView};
use crate::screen::area::Area;
use crate::screen::canvas::{Canvas, span, width};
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
        let style = if is_chosen { hue.badge() } else { hue.bold() };
        let name = span(format!(" {:<6}", capitalised(&id)), style);
        let fits = name.width() + 2 * shelf.types <= table.width as usize;
        let tally = |mark: &str, count: usize| match fits {
            true => mark.repeat(count),
            false => format!("{mark} {count} "),
        };
        let marks = vec![
            name,
            span(tally(" ●", shelf.kept), hue.bold()),
            span(tally(" ○", shelf.seen - shelf.kept), hue.style()),
            span(tally(" ·", shelf.types - shelf.seen), FAINT),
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
    let more = if known.iter().any(|species| species.ability.is_some()) { 2 } else { 0 };
    let (left, text) = inside.centred(110, 9 + more).split_left(PORTRAIT_COLUMNS);
    let shown = known.iter().find(|species| pointer.is_on(&species.id)).or(open);
    picture(canvas, left, shown);
    if let Some(species) = shown {
        let kind = span(format!("  {} {}", species.tree, species.stage_name), hue.style());
        canvas.line(text, vec![span(&species.name, BOLD), kind]);
        let words = text.part(0, 1, text.width, 4 + more);
        let rest = canvas.paragraph(words, &species.description, PLAIN.italic());
        passives::draw(canvas, rest, &Vec::from_iter(species.ability.iter().map(Note::ability)));
    }
    let mut by_stage: Vec<&SpeciesView> = known.iter().collect();
    by_stage.sort_by_key(|species| species.stage);
    for (row, stage) in (5 + more..).zip(by_stage.chunk_by(|one, other| one.stage == other.stage)) {
        // A row too long for the page begins late enough to hold the one that is shown.
        let place = stage.iter().position(|one| shown.is_some_and(|shown| shown.id == one.id));
        let up_to = &stage[..=place.unwrap_or(0)];
        let columns =
            |some: &[&SpeciesView]| some.iter().map(|one| width(&one.name) + 2).sum::<i32>();
        let first =
            (0..up_to.len()).find(|&at| columns(&up_to[at..]) < text.width - 11).unwrap_or(0);
        let names = stage[first..].iter().map(|species| {
            let is_shown = shown.is_some_and(|shown| shown.id == species.id);
            span(format!(" {} ", species.name), if is_shown { hue.badge() } else { hue.style() })
        });
        let heading = span(format!("{:<10}", stage[0].stage_name), FAINT);
        let earlier = span(if first > 0 { "…" } else { "" }, FAINT);
        canvas
            .line(text.row(row), [heading, earlier].into_iter().chain(names).collect::<Line<'_>>());
    }
}
