//! The buttons at the foot of a narrow screen, each under the name of its key.

use super::pad;
use crate::engine::prompt::{BACK, Input};
use crate::screen::area::Area;
use crate::screen::canvas::{Canvas, span, width};
use crate::screen::draw::{footer, overlay};
use crate::screen::frame::Target;
use crate::screen::input::Key;
use crate::screen::layout::Layout;
use crate::screen::model::Model;
use crate::screen::palette::{BOLD, FAINT, Hue};
use crate::session::View;

pub const ROWS: i32 = 2;

/// A key's name, what it does, and what a tap stands for unless it would do nothing just now.
type Button = (&'static str, &'static str, Option<Target>);

const fn key(name: &'static str, does: &'static str, key: Key) -> Button {
    (name, does, Some(Target::Key(key)))
}

const MORE: Button = ("", "more", Some(Target::Drawer));
const QUIT: Button = key("^D", "quit", Key::EndOfInput);

/// What the button `more` opens.
const DRAWER: [(&str, Target); 6] = [
    ("help", Target::Key(Key::Help)),
    ("log", Target::Key(Key::PageUp)),
    ("review", Target::Key(Key::BackTab)),
    ("status", Target::Word("status")),
    ("share", Target::Word("share")),
    ("quit", Target::Key(Key::EndOfInput)),
];

/// The last is the one that leads on.
fn buttons(model: &Model, layout: &Layout) -> Vec<Button> {
    let is_name = matches!(model.prompt().input, Input::Name { .. });
    if !model.typed.is_empty() {
        let undoing = [key("Esc", "clear", Key::Escape), key("", "erase", Key::Backspace)];
        return [&undoing[..], &[key("Enter", "answer", Key::Enter)]].concat();
    }
    if let Some(open) = model.warning.as_ref().or(model.overlay.as_ref()) {
        let has_more = open.scrolled < overlay::overflow(open, layout.overlay());
        return vec![
            ("PgUp", "▲ up", (open.scrolled > 0).then_some(Target::Key(Key::PageUp))),
            ("PgDn", "▼ down", has_more.then_some(Target::Key(Key::PageDown))),
            key("Enter", "close", Key::Enter),
        ];
    }
    if model.log.scrolled > 0 {
        let pages = [key("PgUp", "▲ earlier", Key::PageUp), key("PgDn", "▼ later", Key::PageDown)];
        return [&pages[..], &[key("Enter", "close", Key::Enter)]].concat();
    }
    let help = key(if is_name { "F1" } else { "?" }, "help", Key::Help);
    if model.is_reading_in(layout) {
        let more = if is_name { help } else { MORE };
        return vec![
            key("PgUp", "log", Key::PageUp),
            more,
            key("Enter", "     go on     ", Key::Enter),
        ];
    }
    let state = model.shown().0;
    let out = match state.prompt.options().any(|(_, choice)| choice.id == BACK) {
        true => key("Esc", "back", Key::Escape),
        false if state.can_go_back => key("Esc", "title", Key::Escape),
        false => QUIT,
    };
    let (details, choose) =
        (("/", "details", Some(Target::Details)), key("Enter", "choose", Key::Enter));
    match state.view {
        _ if is_name => vec![
            out,
            ("", "details", Some(Target::Details)),
            help,
            key("Enter", "answer", Key::Enter),
        ],
        View::Title(_) => vec![out, details, help, choose],
        _ => {
            let coach = key("Tab", if model.scene.is_over() { "review" } else { "odds" }, Key::Tab);
            vec![out, coach, details, MORE, choose]
        }
    }
}

pub fn draw(canvas: &mut Canvas, layout: &Layout, model: &Model) {
    let (area, buttons) = (layout.footer, buttons(model, layout));
    let count = buttons.len() as i32;
    let spare = area.width + 1 - buttons.iter().map(|(_, does, _)| width(does) + 1).sum::<i32>();
    let remark = footer::remark(model);
    let has_line = !model.typed.is_empty() && !pad::has_field(model);
    let mut free = area;
    canvas.fill(area.row(0), "─", FAINT);
    for (index, (name, does, target)) in (0..).zip(buttons) {
        let columns = width(does) + spare * (index + 1) / count - spare * index / count;
        let (cell, face): (Area, Area);
        ((face, _), (cell, free)) = (free.split_left(columns), free.split_left(columns + 1));
        let style = match target {
            None => FAINT,
            Some(_) if index + 1 == count => Hue::Gold.badge(),
            Some(Target::Key(Key::Tab)) if model.coach.is_on => Hue::Teal.badge(),
            Some(_) => BOLD,
        };
        canvas.fill(face.row(1), " ", style);
        canvas.centre(face.row(1), span(does, style));
        canvas.put(cell.row(0).split_left(columns).1, "┬", FAINT);
        canvas.put(cell.row(1).split_left(columns).1, "│", FAINT);
        if remark.is_none() && !has_line {
            canvas.centre(face.row(0), span(name, FAINT));
        }
        canvas.target(cell, target.unwrap_or(Target::Key(Key::Other)));
    }
    if has_line {
        canvas.fill(area.row(0), " ", FAINT);
        footer::typed_line(canvas, area.row(0).inset(1, 0), model);
    } else if let Some(remark) = remark {
        canvas.caption(area.row(0).inset(1, 0), remark);
    }
    if model.has_drawer {
        drawer(
            canvas,
            Area { y: area.y - 2 * pad::BUTTON_ROWS, height: 2 * pad::BUTTON_ROWS, ..area },
        );
    }
}

/// A tap anywhere else closes it.
fn drawer(canvas: &mut Canvas, area: Area) {
    canvas.target(canvas.area(), Target::Drawer);
    for (index, (word, target)) in (0..).zip(DRAWER) {
        pad::button(canvas, pad::spot(area, index, 3), word, Some(Hue::Teal.bold()), target);
    }
}
