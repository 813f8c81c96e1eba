//! The climb outside a fight. Where a board pictures the choices, the menu only names them.

mod camp;
pub mod cards;
mod dossier;
pub mod ending;
pub mod map;
pub mod nest;
pub mod path;
pub mod words;

use ratatui::text::Line;

pub use self::dossier::dossier;
use crate::engine::prompt::Choice;
use crate::games::ranch::climb::view::{ChildView, HeirloomPreview, SceneView};
use crate::screen::area::Area;
use crate::screen::canvas::{Canvas, flow, span};
use crate::screen::coach::Coach;
use crate::screen::layout::detail;
use crate::screen::palette::{FAINT, Hue};
use crate::screen::scene::Board;

/// The height of a board that leaves room for a whole menu, or for a page of text.
pub const LOW_ROWS: i32 = 11;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Map,
    Cards,
    Nest,
    Upbringing,
    End,
    Low,
}

/// A board, and what of it is highlighted.
#[derive(Clone, Copy)]
pub struct Pointer<'a> {
    pub board: &'a Board,
    pub selected: usize,
    pub coach: &'a Coach,
}

impl<'a> Pointer<'a> {
    fn choice(self) -> Option<&'a Choice> {
        self.board.prompt.choices().get(self.selected)
    }
}

impl Board {
    pub(super) fn kind(&self) -> Kind {
        match self.prompt.id {
            "way" => Kind::Map,
            "founder" | "reward" | "pedlar" => Kind::Cards,
            "pairing" | "heritage" | "heirloom" => Kind::Nest,
            "upbringing" => Kind::Upbringing,
            "again" => Kind::End,
            _ => Kind::Low,
        }
    }

    /// Its height in the smallest window.
    pub fn rows(&self) -> i32 {
        match self.kind() {
            Kind::Map => 17,
            Kind::Cards if self.view.scene == SceneView::Pedlar => 17,
            Kind::Cards | Kind::Upbringing => 18,
            Kind::Nest if self.prompt.id == "heritage" => 15,
            Kind::Nest => 17,
            Kind::End => 20,
            Kind::Low => LOW_ROWS,
        }
    }

    /// The choices that a brief menu has to name, by place, each with what to say beside it.
    pub fn brief_menu(&self) -> Option<Vec<(usize, Line<'static>)>> {
        let beside = |choice: &Choice| -> Option<Line<'static>> {
            let child = choice.preview.get::<ChildView>();
            Some(match (self.kind(), child) {
                (Kind::Cards, _) if self.view.cards.iter().any(|it| it.option == choice.id) => {
                    None?
                }
                (Kind::Upbringing, Some(_)) => None?,
                (Kind::Cards | Kind::End, _) if choice.is_available() => {
                    span(detail(choice), FAINT).into()
                }
                (_, Some(child)) => nest::blends(child, &self.prompt),
                _ if choice.preview.get::<HeirloomPreview>().is_some_and(|it| it.is_weak) => {
                    span("weak", Hue::Red.style()).into()
                }
                _ => Line::default(),
            })
        };
        let choices = self.prompt.choices().iter().enumerate();
        let entries = choices.filter_map(|(place, choice)| Some((place, beside(choice)?)));
        (self.kind() != Kind::Low).then(|| entries.collect())
    }
}

pub fn draw(canvas: &mut Canvas, area: Area, pointer: Pointer<'_>, is_behind_text: bool) {
    let view = &pointer.board.view;
    match pointer.board.kind() {
        _ if is_behind_text => camp::mountainside(canvas, area, view),
        Kind::Map => path::draw(canvas, area, pointer),
        Kind::Cards => cards::offers(canvas, area, pointer),
        Kind::Nest => nest::draw(canvas, area, pointer),
        Kind::Upbringing => nest::upbringings(canvas, area, pointer),
        Kind::End => ending::draw(canvas, area, pointer.board),
        Kind::Low => match (view.taking.and_then(|place| view.cards.get(place)), &view.event) {
            (Some(card), _) => cards::incoming(canvas, area, card, view),
            (_, Some(event)) => camp::event(canvas, area, view, event),
            _ if view.scene == SceneView::Tier => camp::records(canvas, area, view),
            _ => camp::mountainside(canvas, area, view),
        },
    }
}

fn flowed(paragraphs: &[Line<'_>], columns: i32) -> Vec<Line<'static>> {
    paragraphs.iter().flat_map(|paragraph| flow(paragraph, columns)).collect()
}

/// Writes the paragraphs that fit a box. If any is left, an edge names the key that shows it.
fn write(canvas: &mut Canvas, inside: Area, edge: Area, paragraphs: &[Line<'_>]) {
    let mut free = inside;
    for rows in paragraphs.iter().map(|paragraph| flow(paragraph, inside.width)) {
        let count = rows.len() as i32;
        if count > free.height {
            canvas.caption_right(edge.inset(1, 0), span("/ more", Hue::Gold.bold()));
        }
        for (index, mut row) in (0..free.height).zip(rows) {
            if index + 1 == free.height && count > free.height {
                row.push_span(span("…", FAINT));
            }
            canvas.line(free.row(index), row);
        }
        free = free.split_top(count).1;
    }
}
