//! A family tree, and the egg that two monsters would lay.

use super::passives::{self, Note, PAGE_COLUMNS};
use super::{PORTRAIT_COLUMNS, Pointer, page, portrait};
use crate::engine::text::count;
use crate::games::ranch::view::{EggPreview, KinView, Origin, PassiveView, origin};
use crate::screen::area::Area;
use crate::screen::canvas::{Canvas, clip, span, width};
use crate::screen::draw::art;
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};
use crate::screen::scene::{EGG, hue_of};

pub const ROLES: [&str; 2] = ["mother", "father"];

pub fn has_traits(kin: &KinView) -> bool {
    !kin.traits.is_empty() || kin.parents.iter().any(has_traits)
}

pub fn tree(canvas: &mut Canvas, area: Area, kin: &KinView, depth: usize, pointer: Pointer<'_>) {
    let caption = match depth {
        0 => "mothers above, fathers below".to_owned(),
        _ => format!("{} up", count(depth as u64, "generation")),
    };
    let inside = page(canvas, area, "Family tree", &caption, hue_of(kin.species.element));
    let (own, elders) = inside.centred(110, 16).split_left(PORTRAIT_COLUMNS + 1);
    let own = own.centred(own.width, 9 + kin.traits.len() as i32);
    portrait(canvas, own.part(0, 0, own.width - 2, 6), &kin.species);
    label(canvas, own.part(1, 6, own.width - 2, 2), kin, false);
    for (row, one) in (8..).zip(&kin.traits) {
        let from = span(format!(" {}", origin(one)), FAINT);
        canvas.line(own.row(row).split_left(1).1, vec![span(&one.name, Hue::Pink.style()), from]);
    }
    if kin.parents.iter().any(has_traits) {
        let legend = "a trait is from: m mother, f father, b a blend, s a surprise, w the wild";
        canvas.caption_right(area.last_row().inset(1, 0), span(legend, FAINT));
    }
    if kin.parents.is_empty() {
        let words = beginning(kin);
        return canvas.centre(elders.centred(elders.width, 1), span(words, PLAIN.italic()));
    }
    let (parents, grandparents) = elders.split_left(elders.width / 2);
    let rows = elders.height / 4;
    let band = |column: Area, from: i32| column.part(0, from, column.width, 2 * rows);
    bracket(canvas, parents.part(0, rows / 2, 2, 2 * rows + 1));
    for ((index, parent), role) in (0..).zip(&kin.parents).zip(ROLES) {
        let place = band(parents, 2 * rows * index).part(3, rows / 2, parents.width - 3, 3);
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

/// What there is to say of a monster with no parents.
pub fn beginning(kin: &KinView) -> &'static str {
    match kin.is_starter {
        true => "It was your first: its line begins here.",
        false => "It was born wild: its line begins here.",
    }
}

pub fn fate(kin: &KinView) -> &'static str {
    match (kin.is_released, kin.was_wild) {
        (true, _) => " released",
        (false, true) => " wild",
        (false, false) if kin.is_starter => " your first",
        (false, false) => "",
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
    canvas.line(
        area,
        vec![span(&kin.name, if is_chosen { hue.badge() } else { BOLD }), span(fate(kin), FAINT)],
    );
    let rank = format!("{} L{} gen {}", kin.species.name, kin.level, kin.generation);
    canvas.line(area.row(1), span(rank, hue.style()));
    // Where two names are too long for the row, the longer gives way, so that both marks show.
    let (room, widths) = (area.width - 6, kin.traits.iter().map(|one| width(&one.name)));
    let most = (room - widths.min().unwrap_or(0)).max(room / 2);
    let most = if kin.traits.len() > 1 { most } else { room };
    let traits = kin.traits.iter().flat_map(|one| {
        [span(clip(&one.name, most), Hue::Pink.style()), span(format!(":{} ", initial(one)), FAINT)]
    });
    canvas.line(area.row(2), Vec::from_iter(traits));
}

fn initial(one: &PassiveView) -> char {
    match one.origin {
        Some(Origin::Mother) => 'm',
        Some(Origin::Father) => 'f',
        Some(Origin::Blend) => 'b',
        Some(Origin::Surprise) => 's',
        Some(Origin::Wild) | None => 'w',
    }
}

fn notes(egg: &EggPreview) -> Vec<Note<'_>> {
    egg.traits.iter().map(Note::of_trait).collect()
}

pub fn egg_rows(egg: &EggPreview) -> i32 {
    (10 + passives::rows(&notes(egg), PAGE_COLUMNS)).clamp(11, 15)
}

/// A title and a caption.
pub fn egg_heading(egg: &EggPreview) -> [String; 2] {
    let secondary = egg.secondary.map(|element| format!("/{element}")).unwrap_or_default();
    [
        format!("An egg: {}{secondary} {}", egg.species.element, egg.species.name),
        format!("generation {} · up to level {}", egg.generation, egg.level_cap),
    ]
}

pub fn egg(canvas: &mut Canvas, area: Area, egg: &EggPreview) {
    let hue = hue_of(egg.species.element);
    let [title, caption] = egg_heading(egg);
    let inside = page(canvas, area, &title, &caption, hue);
    canvas.caption_right(area.last_row().inset(1, 0), span("both parents stay with you", FAINT));
    let (notes, columns) = (notes(egg), inside.width.min(110));
    let note_rows = passives::rows(&notes, columns);
    let inside = inside.centred(columns, 9 + note_rows);
    let (inside, below) = inside.split_top((inside.height - note_rows).max(8));
    passives::draw(canvas, below, &notes);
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
