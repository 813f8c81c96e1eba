//! One drawer for each kind of scene. Each lays its panels side by side, or stacks them where the
//! window is narrow.

mod arena;
mod camp;
mod cards;
mod family;
mod house;
mod map;
mod moment;
mod title;

pub use self::map::ways::look as look_of_stop;
use super::focus::Focus;
use crate::stage::{Card, Cue, Scene, SceneKind};
use crate::terminal::cells::{Area, Canvas};

/// With fewer columns, panels stack.
const SIDE_BY_SIDE: i32 = 72;

/// A cue, and how far it has been acted out, from 0 to 1.
pub type Motion<'a> = Option<(&'a Cue, f64)>;

/// The rows that a scene asks for.
pub struct Rows {
    /// It gives up the rest to text that has to be read.
    pub least: i32,
    pub usual: i32,
    /// It keeps its usual rows where the log has only old text to show.
    pub is_firm: bool,
}

impl Rows {
    /// Of a scene that a choice rests on.
    fn firm(least: i32, usual: i32) -> Self {
        Self { least: least.min(usual), usual, is_firm: true }
    }

    fn loose(least: i32, usual: i32) -> Self {
        Self { is_firm: false, ..Self::firm(least, usual) }
    }
}

pub fn rows(scene: &Scene, columns: i32) -> Rows {
    match &scene.kind {
        SceneKind::Title(title) => title::rows(title, columns),
        SceneKind::Arena(arena) => arena::rows(arena, columns),
        SceneKind::Cards(cards) => cards::rows(cards, columns),
        SceneKind::Map(map) => map::rows(map, columns),
        SceneKind::House(house) => house::rows(house, columns),
        SceneKind::Family(family) => family::rows(family, columns),
        SceneKind::Camp(camp) => camp::rows(camp, columns),
        SceneKind::Moment(moment) => moment::rows(moment, columns),
    }
}

pub fn draw(canvas: &mut Canvas, area: Area, scene: &Scene, focus: &Focus<'_>, motion: Motion<'_>) {
    match &scene.kind {
        SceneKind::Title(title) => title::draw(canvas, area, title, focus),
        SceneKind::Arena(arena) => {
            arena::draw(canvas, area, (arena, &scene.backdrop), focus, motion)
        }
        SceneKind::Cards(cards) => cards::draw(canvas, area, cards, focus),
        SceneKind::Map(map) => map::draw(canvas, area, map, focus),
        SceneKind::House(house) => house::draw(canvas, area, house, focus),
        SceneKind::Family(family) => family::draw(canvas, area, family, focus),
        SceneKind::Camp(camp) => camp::draw(canvas, area, camp, scene, focus),
        SceneKind::Moment(moment) => moment::draw(canvas, area, moment, motion),
    }
}

/// The cards that it shows with their options' numbers, which the menu need not repeat.
pub fn listed(scene: &Scene, columns: i32) -> Vec<&Card> {
    let lists = match &scene.kind {
        SceneKind::Title(_) => columns >= SIDE_BY_SIDE,
        SceneKind::Cards(cards) => cards::lists_all(cards, columns),
        SceneKind::House(_) => true,
        _ => false,
    };
    if lists { scene.cards() } else { Vec::new() }
}

/// The cards that say all there is of their options, once those are highlighted.
pub fn explained(scene: &Scene) -> Vec<&Card> {
    let explains =
        matches!(scene.kind, SceneKind::Cards(_) | SceneKind::Map(_) | SceneKind::Family(_));
    scene.cards().into_iter().filter(|card| explains && card.option.is_some()).collect()
}
