//! A house as a floor plan, with what may be behind its doors.

use super::{Rows, SIDE_BY_SIDE};
use crate::stage::{Card, House, Room, Theme};
use crate::terminal::cells::text::{span, wrap};
use crate::terminal::cells::{Area, Canvas, Hue, PLAIN};
use crate::terminal::draw::focus::Focus;
use crate::terminal::draw::{card, entries};

const ROOM_ROWS: i32 = 4;
/// A larger house is shown a wing at a time.
const WING: usize = 8;

/// How many rooms stand side by side, and how many floors that makes.
fn plan(house: &House, columns: i32) -> (usize, i32) {
    let across = if columns < SIDE_BY_SIDE { 2 } else { 4 };
    (across, house.rooms.len().min(WING).div_ceil(across) as i32)
}

pub fn rows(house: &House, columns: i32) -> Rows {
    let rooms = plan(house, columns).1 * ROOM_ROWS;
    Rows::firm(rooms, rooms + entries::lines(&house.legend, columns - 1).len() as i32)
}

pub fn draw(canvas: &mut Canvas, area: Area, house: &House, focus: &Focus<'_>) {
    let (across, floors) = plan(house, area.width);
    let legend = entries::lines(&house.legend, area.width - 1);
    let fitting = (area.height - legend.len() as i32).max(floors * ROOM_ROWS).min(area.height);
    let room_rows = (fitting / floors.max(1)).clamp(2, 7);
    let first =
        house.rooms.iter().position(|room| focus.is_on(&room.card)).unwrap_or(0) / WING * WING;
    for (index, one) in house.rooms.iter().skip(first).take(WING).enumerate() {
        let floor = area.part(0, (index / across) as i32 * room_rows, area.width, room_rows);
        room(canvas, floor.column((index % across) as i32, across as i32), one, focus);
    }
    entries::write(canvas, area.split_top(floors * room_rows).1.split_left(1).1, legend);
}

/// Its name is on its wall, and its clue on its door.
fn room(canvas: &mut Canvas, area: Area, room: &Room, focus: &Focus<'_>) {
    let theme = if focus.is_on(&room.card) {
        Theme::Light
    } else if room.is_shut {
        Theme::Plain
    } else {
        room.card.theme
    };
    let mut inside = card::frame(canvas, area, &Card { theme, ..room.card.clone() }, focus);
    canvas.centre(
        area.last_row(),
        span(format!("┤{}├", room.card.sort), Hue::from(room.card.theme).style()),
    );
    let lines = entries::lines(&room.card.entries, inside.width);
    if (lines.len() + wrap(&room.card.flavour, inside.width).len()) as i32 <= inside.height {
        inside = canvas.paragraph(inside, &room.card.flavour, PLAIN.italic());
    }
    entries::write(canvas, inside, lines);
}
