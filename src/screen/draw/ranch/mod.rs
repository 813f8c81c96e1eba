//! The ranch outside a fight. Each scene shows whatever the menu has highlighted.

mod bestiary;
pub mod family;
pub mod home;
pub mod monster;
pub mod passives;
pub mod trail;

use self::monster::Topic;
use super::art;
use crate::engine::prompt::Prompt;
use crate::games::ranch::view::{EvolutionView, Focus, RanchView, SpeciesView};
use crate::screen::area::Area;
use crate::screen::canvas::{Canvas, span};
use crate::screen::frame::Target;
use crate::screen::palette::{BOLD, Hue};
use crate::screen::scene::{hue_of, rows_of};

/// Room for the widest monster, and a margin.
pub const PORTRAIT_COLUMNS: i32 = 23;

/// The open menu, so that things in a scene can stand for its choices.
#[derive(Clone, Copy)]
pub struct Pointer<'a> {
    pub prompt: &'a Prompt,
    pub selected: Option<usize>,
}

impl Pointer<'_> {
    pub fn is_on(self, id: &str) -> bool {
        let choice = self.selected.and_then(|place| self.prompt.choices().get(place));
        choice.is_some_and(|choice| choice.id == id)
    }

    /// The place of the choice with this id, if the menu is open and has one.
    pub fn place(self, id: &str) -> Option<usize> {
        self.selected.and(self.prompt.choices().iter().position(|choice| choice.id == id))
    }

    /// Makes an area click as the choice with this id.
    fn link(self, canvas: &mut Canvas, area: Area, id: &str) {
        if let Some(place) = self.place(id) {
            canvas.target(area, Target::Choice(place));
        }
    }
}

/// The height of a scene in the smallest window.
pub fn rows(view: &RanchView) -> i32 {
    match &view.focus {
        Focus::Starters { starters } if starters.iter().any(|one| one.ability.is_some()) => 12,
        Focus::Sheet { monster } => monster::rows(monster),
        Focus::Spotlight { monster, new_move: None, futures } if futures.is_empty() => {
            monster::rows(monster)
        }
        Focus::Spotlight { .. } => 13,
        Focus::Family { tree, .. } if family::has_traits(tree) => 14,
        Focus::Egg { egg } => family::egg_rows(egg),
        Focus::Heritage { .. } => 6,
        Focus::Shelf { known, .. } if known.iter().any(|one| one.ability.is_some()) => 13,
        Focus::Trail if view.trip.as_ref().is_some_and(|trip| trip.plan.is_some()) => 13,
        _ => 11,
    }
}

pub fn draw(canvas: &mut Canvas, area: Area, view: &RanchView, pointer: Pointer<'_>) {
    match &view.focus {
        Focus::Opening => home::opening(canvas, area),
        Focus::Starters { starters } => home::starters(canvas, area, starters, pointer),
        Focus::Regions { regions } => {
            let area = goal(canvas, area, view);
            trail::regions(canvas, area, regions, pointer);
        }
        Focus::List { listed, page, pages, total, filter } => {
            let filter = filter.as_ref().map(|filter| format!(" ({filter})")).unwrap_or_default();
            let caption = format!("{total} in all{filter} · page {page} of {pages}");
            monster::list(canvas, area, view, listed, &caption, pointer);
        }
        Focus::Sheet { monster } => monster::sheet(canvas, area, monster, Topic::Itself),
        Focus::Spotlight { monster, new_move, futures } => {
            let is_on = |next: &&EvolutionView| pointer.is_on(&next.association.to_string());
            let future = futures.iter().find(is_on).or(futures.first()).map(Topic::Future);
            let topic = new_move.as_ref().map(Topic::Move).or(future).unwrap_or(Topic::Itself);
            monster::sheet(canvas, area, monster, topic);
        }
        Focus::Heritage { egg, sets } => passives::heritage(canvas, area, egg, sets, pointer),
        Focus::Traits { known, open, page, pages } => {
            let caption = format!("traits · page {page} of {pages}");
            passives::lore(canvas, area, known, open.as_ref(), &caption, pointer);
        }
        Focus::Family { tree, depth } => family::tree(canvas, area, tree, *depth, pointer),
        Focus::Egg { egg } => family::egg(canvas, area, egg),
        Focus::Bestiary { seen, kept, types, shelves } => {
            let caption = format!("{seen} seen and {kept} kept, of {types}");
            bestiary::shelves(canvas, area, shelves, &caption, pointer);
        }
        Focus::Shelf { element, known, open } => {
            bestiary::shelf(canvas, area, *element, known, open.as_ref(), pointer);
        }
        Focus::Trail => {
            let area = goal(canvas, area, view);
            trail::path(canvas, area, view, pointer);
        }
        Focus::Event { name, story } => trail::event(canvas, area, view, name, story),
        Focus::Home | Focus::Fight { .. } | Focus::Ending { .. } => {
            let area = goal(canvas, area, view);
            home::yard(canvas, area, view);
        }
    }
}

/// Writes the next thing worth doing, and gives the rows below it.
fn goal(canvas: &mut Canvas, area: Area, view: &RanchView) -> Area {
    let rest = canvas.put(area.inset(1, 0), "★ ", Hue::Gold.bold());
    canvas.line(rest, span(&view.goal.text, BOLD));
    area.split_top(1).1
}

pub fn portrait(canvas: &mut Canvas, area: Area, species: &SpeciesView) {
    art::portrait(canvas, area, &rows_of(&species.portrait), hue_of(species.element));
}

/// A box round a scene that is a page of the keeper's books, and gives its inside.
pub fn page(canvas: &mut Canvas, area: Area, title: &str, caption: &str, hue: Hue) -> Area {
    let inside = canvas.panel(area, hue.style(), false);
    let edge = canvas.caption_right(area.inset(1, 0), span(caption, hue.style()));
    canvas.caption(edge, span(title, BOLD));
    inside
}
