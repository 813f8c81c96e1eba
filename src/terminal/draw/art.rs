//! Pictures made of characters.

use crate::stage::Picture;
use crate::terminal::cells::text::width;
use crate::terminal::cells::{Area, BOLD, Canvas, Hue};
use ratatui::style::Style;

fn rows(picture: &Picture) -> Vec<&str> {
    picture.portrait.lines().collect()
}

/// The columns and the rows of its portrait.
pub fn size(picture: &Picture) -> (i32, i32) {
    let rows = rows(picture);
    (columns(&rows), rows.len() as i32)
}

fn columns(rows: &[impl AsRef<str>]) -> i32 {
    rows.iter().map(|row| width(row.as_ref())).max().unwrap_or(0)
}

/// The place of a picture that stands in the middle of an area's floor.
pub fn standing(area: Area, rows: &[impl AsRef<str>]) -> Area {
    let (columns, rows) = (columns(rows), rows.len() as i32);
    area.part(((area.width - columns) / 2).max(0), (area.height - rows).max(0), columns, rows)
}

/// Draws rows that hide what is behind them, but not what is around them.
pub fn picture(
    canvas: &mut Canvas,
    place: Area,
    rows: &[impl AsRef<str>],
    ink: impl Fn(usize, char) -> Style,
) {
    for (index, row) in rows.iter().enumerate() {
        let (row, drawn) = (row.as_ref(), row.as_ref().trim_start());
        let mut rest = place.row(index as i32).split_left((row.len() - drawn.len()) as i32).1;
        for mark in drawn.trim_end().chars() {
            rest = match rest.x {
                // It stands partly beyond the screen's edge.
                ..0 => rest.split_left(1).1,
                _ => canvas.put(rest, mark.encode_utf8(&mut [0; 4]), ink(index, mark)),
            };
        }
    }
}

/// A creature in its colour, lit from above, with its eyes picked out.
pub fn portrait(canvas: &mut Canvas, area: Area, creature: &Picture) {
    let (rows, hue) = (rows(creature), Hue::from(creature.theme));
    picture(canvas, standing(area, &rows), &rows, |row, mark| match mark {
        'o' | 'O' | '@' | '0' if hue != Hue::Grey => BOLD,
        _ => hue.shade(row, rows.len() + 2).bold(),
    });
}
