//! The screen for a phone held upright, or a narrow terminal: one column, and all of it by touch.
//!
//! A scene is a [`Stack`] that gives up its pictures, and then the end of its text, to the menu.
//! Whatever is left out is in the [`details`].

mod arena;
mod bill;
mod books;
mod climb;
mod details;
mod ending;
mod header;
mod house;
mod layout;
mod lines;
mod menu;
mod pad;
mod puzzle;
mod ranch;
mod sheet;
mod stack;
mod tile;
mod title;
mod toolbar;
mod trail;

pub use self::details::details;
pub use self::layout::Narrow;
use self::stack::Stack;
use super::ranch::Pointer;
use super::{log, overlay};
use crate::screen::canvas::Canvas;
use crate::screen::frame::Target;
use crate::screen::input::Key;
use crate::screen::model::Model;
use crate::screen::scene::Scene;

/// The scene on show, for a window so wide.
fn scene(model: &Model, columns: i32) -> Stack<'_> {
    let (mut stack, playback) = (Stack::new(columns), &model.playback);
    let (state, selected) = model.shown();
    let pointer = Pointer {
        prompt: model.prompt(),
        selected: playback.scene().is_none().then_some(selected),
    };
    stack.facts(super::teaching(&state.view, columns));
    match model.shown_scene() {
        Scene::Title(view) => title::stack(&mut stack, view),
        Scene::Arena(it) => arena::stack(&mut stack, it, playback.blow(), playback.progress()),
        Scene::Moment(it) => arena::moment(&mut stack, it, playback.moment_progress()),
        Scene::Ranch(view) => ranch::stack(&mut stack, view, pointer),
        Scene::Climb(board) => climb::stack(&mut stack, board, selected),
        Scene::Puzzles(view) => puzzle::stack(&mut stack, view),
        Scene::Bill(view) => bill::stack(&mut stack, view),
        Scene::Outside { won } => house::outside(&mut stack, *won),
        Scene::Plan(view) => house::plan(&mut stack, view),
    }
    stack
}

pub fn draw(canvas: &mut Canvas, model: &Model) {
    let Narrow { layout, header, scene, menu } = Narrow::of(model);
    lines::write(canvas, layout.header, header);
    if let Some(open) = model.warning.as_ref().or(model.overlay.as_ref()) {
        overlay::draw(canvas, layout.overlay(), open);
        if open.scrolled < overlay::overflow(open, layout.overlay()) {
            canvas.target(layout.overlay(), Target::Key(Key::PageDown));
        }
    } else if model.log.scrolled > 0 || model.is_reading_in(&layout) {
        scene.draw(canvas, layout.scene, None);
        log::draw(canvas, &layout, model);
    } else {
        scene.draw(canvas, layout.scene, Some(Target::Details));
        log::draw(canvas, &layout, model);
        canvas.target(layout.log, Target::Key(Key::PageUp));
        menu.draw(canvas, layout.menu, model);
        // A finger cannot point, so its first tap does that where there is more to be read.
        canvas.retarget(|target| match target {
            Target::Choice(place) if menu.is_read_first(place) => Target::Highlight(place),
            other => other,
        });
    }
    toolbar::draw(canvas, &layout, model);
}
