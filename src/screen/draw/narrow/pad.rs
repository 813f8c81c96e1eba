//! Answering with a number or a name on a narrow screen.

use ratatui::style::Style;

use super::lines;
use crate::engine::prompt::{Input, Prompt};
use crate::screen::area::Area;
use crate::screen::canvas::{Canvas, span, wrap};
use crate::screen::draw::footer::typed_line;
use crate::screen::draw::menu::Menu;
use crate::screen::frame::Target;
use crate::screen::input::Key;
use crate::screen::model::Model;
use crate::screen::palette::{BOLD, FAINT, Hue};

pub const BUTTON_ROWS: i32 = 3;
const ACROSS: i32 = 5;
/// More numbers than this are put in digit by digit.
const MOST_BUTTONS: u32 = 15;

/// How many buttons there are, if each number has its own.
fn buttons(min: u32, max: u32) -> Option<i32> {
    (max - min < MOST_BUTTONS && max < 10_000).then(|| (max - min + 1) as i32)
}

pub fn rows(prompt: &Prompt, columns: i32) -> i32 {
    match prompt.input {
        Input::Number { min, max } => match buttons(min, max) {
            Some(count) => (count + ACROSS - 1) / ACROSS * BUTTON_ROWS,
            None => 1 + 2 * BUTTON_ROWS,
        },
        _ => BUTTON_ROWS + wrap(&prompt.allowed(), columns - 2).len() as i32,
    }
}

/// A word in a box, which is heavy if it is the highlighted one.
pub fn button(canvas: &mut Canvas, area: Area, word: &str, lit: Option<Style>, target: Target) {
    canvas.panel(area, lit.unwrap_or(FAINT), lit.is_some());
    canvas.centre(area.inset(1, 1), span(word, lit.unwrap_or(BOLD)));
    canvas.target(area, target);
}

/// The place of one of a grid of buttons.
pub fn spot(area: Area, index: i32, across: i32) -> Area {
    area.column(index % across, across)
        .split_top(index / across * BUTTON_ROWS)
        .1
        .split_top(BUTTON_ROWS)
        .0
}

/// Whether what is typed has a place of its own, and so is not shown on the toolbar.
pub fn has_field(model: &Model) -> bool {
    !model.is_covered()
        && match model.prompt().input {
            Input::Number { min, max } => buttons(min, max).is_none(),
            Input::Name { .. } => true,
            Input::Menu(_) => false,
        }
}

pub fn draw(canvas: &mut Canvas, area: Area, model: &Model, look: &Menu<'_>) {
    let prompt = &model.shown().0.prompt;
    match prompt.input {
        _ if look.is_spent => {}
        Input::Number { min, max } if let Some(count) = buttons(min, max) => {
            for place in 0..count as usize {
                let (number, lit) = (min as usize + place, place == look.selected);
                let (spot, lit) = (spot(area, place as i32, ACROSS), lit.then(|| look.hue.bold()));
                button(canvas, spot, &number.to_string(), lit, Target::Choice(place));
            }
        }
        Input::Number { min, max } => {
            let range = span(format!(" from {min} to {max}"), FAINT);
            let field = canvas.right(area.row(0).inset(1, 0), range);
            typed_line(canvas, field, model);
            if model.typed.is_empty() {
                let number = (min as usize + look.selected).to_string();
                canvas.line(field.split_left(2).1, span(number, FAINT));
            }
            for (index, digit) in (0..).zip("1234567890".chars()) {
                let spot = spot(area.split_top(1).1, index, ACROSS);
                button(canvas, spot, &digit.to_string(), None, Target::Key(Key::Char(digit)));
            }
        }
        _ => {
            let (frame, below) = area.split_top(BUTTON_ROWS);
            let field = canvas.panel(frame, Hue::Gold.style(), false);
            typed_line(canvas, field, model);
            let rows = wrap(&prompt.allowed(), area.width - 2).into_iter();
            lines::write(canvas, below.inset(1, 0), rows.map(|row| span(row, FAINT).into()));
        }
    }
}
