//! A family tree, and the egg that two monsters would lay.

use super::{PORTRAIT_COLUMNS, Pointer, page, portrait};
use crate::engine::text::count;
use crate::games::ranch::view::{EggPreview, KinView};
use crate::screen::area::Area;
use crate::screen::canvas::{Canvas, span};
use crate::screen::draw::art;
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};
use crate::screen::scene::{EGG, hue_of};

const ROLES: [&str; 2] = ["mother", "father"];

pub fn tree(canvas: &mut Canvas, area: Area, kin: &KinView, depth: usize, pointer: Pointer<'_>) {
    let caption = match depth {
        0 => "mothers above, fathers below".to_owned(),
        _ => format!("{} up", count(depth as u64, "generation")),
    };
    let inside = page(canvas, area, "Family tree", &caption, hue_of(kin.species.element));
    let (own, elders) = inside.centred(110, 16).split_left(PORTRAIT_COLUMNS + 1);
    let own = own.centred(own.width, 9);
    portrait(canvas, own.part(0, 0, own.width - 2, 6), &kin.species);
    label(canvas, own.part(1, 6, own.width - 2, 3), kin, false);
    if kin.was_wild {
        let words = "It was born wild: its line begins here.";
        return canvas.centre(elders.centred(elders.width, 1), span(words, PLAIN.italic()));
    }
    let (parents, grandparents) = elders.split_left(elders.width / 2);
    let rows = elders.height / 4;
    let band = |column: Area, from: i32| column.part(0, from, column.width, 2 * rows);
    bracket(canvas, parents.part(0, rows / 2, 2, 2 * rows + 1));
    for ((index, parent), role) in (0..).zip(&kin.parents).zip(ROLES) {
        let place = band(parents, 2 * rows * index).part(3, rows / 2, parents.width - 4, 3);
        label(canvas, place, parent, pointer.is_on(role));
        pointer.link(canvas, place, role);
        let above = band(grandparents, 2 * rows * index);
        if !parent.parents.is_empty() {
            bracket(canvas, above.part(0, 0, 2, rows + 1));
        }
        for (index, elder) in (0..).zip(&parent.parents) {
            label(canvas, above.part(3, rows * index, above.width - 3, rows), elder, false);
        }
    }
}

/// Joins the first and last rows of an area.
fn bracket(canvas: &mut Canvas, area: Area) {
    canvas.fill(area, "│ ", FAINT);
    canvas.put(area.row(area.height / 2), "┤", FAINT);
    canvas.put(area, "╭─", FAINT);
    canvas.put(area.last_row(), "╰─", FAINT);
}

fn label(canvas: &mut Canvas, area: Area, kin: &KinView, is_chosen: bool) {
    let hue = hue_of(kin.species.element);
    let fate = match (kin.is_released, kin.was_wild) {
        (true, _) => " released",
        (false, true) => " wild",
        (false, false) => "",
    };
    canvas.line(
        area,
        vec![span(&kin.name, if is_chosen { hue.badge() } else { BOLD }), span(fate, FAINT)],
    );
    let rank = format!("{} L{} gen {}", kin.species.name, kin.level, kin.generation);
    canvas.line(area.row(1), span(rank, hue.style()));
}

pub fn egg(canvas: &mut Canvas, area: Area, egg: &EggPreview) {
    let hue = hue_of(egg.species.element);
    let secondary = egg.secondary.map(|element| format!("/{element}")).unwrap_or_default();
    let title = format!("A {}{secondary} {}", egg.species.element, egg.species.name);
    let caption = format!("generation {} · up to level {}", egg.generation, egg.level_cap);
    let inside = page(canvas, area, &title, &caption, hue).centred(110, 9);
    let (pair, futures) = inside.split_top(7);
    for (index, (parent, role)) in
        [0, 2].into_iter().zip([&egg.mother, &egg.father].into_iter().zip(ROLES))
    {
        let (picture, name) = pair.column(index, 3).split_top(6);
        portrait(canvas, picture, &parent.species);
        canvas.centre(name, vec![span(format!("{role} "), FAINT), span(&parent.name, BOLD)]);
    }
    let nest = pair.column(1, 3).split_top(6).0;
    let spots = egg.secondary.map_or(Hue::Gold, hue_of);
    art::picture(canvas, art::standing(nest.column(0, 2), &EGG), &EGG, |row, mark| {
        match (row, mark) {
            (1..4, '.' | ':') => spots.bold(),
            _ => hue.bold(),
        }
    });
    canvas.centre(nest.row(3), span("→ ", FAINT));
    portrait(canvas, nest.column(1, 2), &egg.species);
    for (index, future) in (0..).zip(&egg.futures) {
        let way = span(format!("{} → ", future.association), FAINT);
        let column = futures.last_row().column(index, egg.futures.len() as i32);
        canvas.centre(column, vec![way, span(&future.name, hue.bold())]);
    }
}
