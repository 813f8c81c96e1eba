//! Abilities and traits, with what they do.

use ratatui::text::Line;

use super::{PORTRAIT_COLUMNS, Pointer, page};
use crate::games::ranch::view::{EggPreview, HeritageView, LoreView, PassiveView, origin};
use crate::screen::area::Area;
use crate::screen::canvas::{Canvas, span, width, wrap};
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};
use crate::screen::scene::hue_of;

/// The inside of a page in the smallest window.
pub const PAGE_COLUMNS: i32 = 76;

/// A passive, under a heading that says whose it is.
pub struct Note<'a> {
    pub heading: String,
    pub hue: Hue,
    pub text: &'a str,
}

impl<'a> Note<'a> {
    pub fn ability(ability: &'a PassiveView) -> Self {
        Self { heading: format!("★ {}", ability.name), hue: Hue::Gold, text: &ability.text }
    }

    pub fn of_trait(one: &'a PassiveView) -> Self {
        let from = one.origin.map(|_| format!(" ({})", origin(one))).unwrap_or_default();
        Self { heading: format!("+ {}{from}", one.name), hue: Hue::Pink, text: &one.text }
    }

    pub fn line(&self) -> Line<'static> {
        vec![span(&self.heading, self.hue.bold()), span(format!(". {}", self.text), PLAIN)].into()
    }

    fn in_full(&self) -> String {
        format!("{}. {}", self.heading, self.text)
    }
}

pub fn rows(notes: &[Note<'_>], columns: i32) -> i32 {
    notes.iter().map(|note| wrap(&note.in_full(), columns).len() as i32).sum()
}

/// Gives the rows below them. Where room is short, each is left a row at least.
pub fn draw(canvas: &mut Canvas, mut area: Area, notes: &[Note<'_>]) -> Area {
    for (place, note) in notes.iter().enumerate() {
        let later = (notes.len() - 1 - place) as i32;
        let own = area.split_top((area.height - later).max(1)).0;
        let rows = own.height - canvas.paragraph(own, &note.in_full(), PLAIN).height;
        canvas.line(own.split_left(width(&note.heading)).0, span(&note.heading, note.hue.bold()));
        area = area.split_top(rows).1;
    }
    area
}

/// The set that is highlighted, or else the one that is chosen.
pub fn heritage(
    canvas: &mut Canvas,
    area: Area,
    egg: &EggPreview,
    sets: &[HeritageView],
    pointer: Pointer<'_>,
) {
    let title = format!("The child of {} and {}", egg.mother.name, egg.father.name);
    let inside = page(canvas, area, &title, &egg.species.name, hue_of(egg.species.element));
    let shown = sets.iter().find(|set| pointer.is_on(&set.id)).map_or(&egg.traits, |it| &it.traits);
    let notes: Vec<Note<'_>> = shown.iter().map(Note::of_trait).collect();
    let inside = inside.centred(110, inside.height);
    draw(canvas, inside.centred(inside.width, rows(&notes, inside.width)), &notes);
    if notes.is_empty() {
        canvas.centre(inside.centred(inside.width, 1), span("It inherits no trait.", FAINT));
    }
}

/// A page of the bestiary's traits.
pub fn lore(
    canvas: &mut Canvas,
    area: Area,
    known: &[LoreView],
    open: Option<&LoreView>,
    caption: &str,
    pointer: Pointer<'_>,
) {
    let inside = page(canvas, area, "Bestiary", caption, Hue::Pink).centred(100, 7);
    let Some(shown) = known.iter().find(|it| pointer.is_on(&it.id)).or(open).or(known.first())
    else {
        let words = "Each trait that you meet will be written here.";
        return canvas.centre(inside.row(3), span(words, PLAIN.italic()));
    };
    let (names, text) = inside.split_left(PORTRAIT_COLUMNS);
    for (row, lore) in (0..).zip(known) {
        let mark = ["·", "○", "●"][lore.known.map_or(0, |known| known as usize + 1)];
        let style = if lore.id == shown.id { Hue::Pink.badge() } else { Hue::Pink.style() };
        canvas.line(names.row(row), span(format!(" {mark} {} ", lore.name), style));
        pointer.link(canvas, names.row(row), &lore.id);
    }
    canvas
        .line(text, vec![span(&shown.name, BOLD), span(format!("  {}", shown.standing()), FAINT)]);
    let rest = canvas.paragraph(text.split_top(1).1, shown.does(), PLAIN);
    canvas.paragraph(rest.split_top(1).1, &shown.source, PLAIN.italic());
    canvas.caption_right(area.last_row().inset(1, 0), span("● kept  ○ seen  · a rumour", FAINT));
}
