//! A drawn screen, and the escape codes that show it.

use std::fmt::Write;

use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::style::{Color, Modifier};

use super::area::Area;
use super::key::Key;

/// What a click stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A place in the menu.
    Choice(usize),
    Key(Key),
}

pub struct Frame {
    pub cells: Buffer,
    pub cursor: Option<(i32, i32)>,
    pub targets: Vec<(Area, Target)>,
}

impl Frame {
    /// What is uppermost at a place.
    pub fn target_at(&self, at: (i32, i32)) -> Option<Target> {
        self.targets.iter().rev().find(|(area, _)| area.contains(at)).map(|(_, target)| *target)
    }

    /// What turns the frame on show into this one.
    ///
    /// Crossterm's own codes for the 16 colours are ones that a 16-colour terminal lacks.
    pub fn escapes_from(&self, shown: Option<&Self>) -> String {
        let mut out = String::from("\x1b[?25l");
        let blank: Buffer;
        let before = match shown.filter(|shown| shown.cells.area == self.cells.area) {
            Some(shown) => &shown.cells,
            None => {
                out += "\x1b[m\x1b[2J";
                blank = Buffer::empty(self.cells.area);
                &blank
            }
        };
        let (mut next, mut pen) = (None, None);
        let mut changes = before.diff(&self.cells);
        // Terminals differ in what they leave of a wide character whose first half is written over.
        let halves = changes
            .iter()
            .filter(|&&(x, y, cell)| before[(x, y)].cell_width() > 1 && cell.cell_width() < 2);
        let halves = halves.filter_map(|&(x, y, _)| Some((x + 1, y, self.cells.cell((x + 1, y))?)));
        changes.extend(halves.collect::<Vec<_>>());
        for (x, y, cell) in changes {
            if next != Some((x, y)) {
                move_to(&mut out, x.into(), y.into());
            }
            if pen.replace((cell.fg, cell.modifier)) != Some((cell.fg, cell.modifier)) {
                take_pen(&mut out, cell);
            }
            out += cell.symbol();
            // Terminals disagree on the width of anything beyond Latin text and box drawing.
            let is_narrow = cell.symbol().len() <= 3 && cell.symbol() < "\u{2600}";
            next = is_narrow.then_some((x + 1, y));
        }
        if let Some((x, y)) = self.cursor {
            move_to(&mut out, x, y);
            out += "\x1b[?25h";
        }
        out
    }
}

fn move_to(out: &mut String, x: i32, y: i32) {
    let _ = write!(out, "\x1b[{};{}H", y + 1, x + 1);
}

fn take_pen(out: &mut String, cell: &Cell) {
    const CODES: [(Modifier, &str); 4] = [
        (Modifier::BOLD, ";1"),
        (Modifier::DIM, ";2"),
        (Modifier::ITALIC, ";3"),
        (Modifier::REVERSED, ";7"),
    ];
    out.push_str("\x1b[0");
    out.extend(CODES.iter().filter(|code| cell.modifier.contains(code.0)).map(|code| code.1));
    let _ = match cell.fg {
        Color::Indexed(colour @ 0..8) => write!(out, ";3{colour}m"),
        Color::Indexed(colour @ 8..16) => write!(out, ";9{}m", colour - 8),
        Color::Indexed(colour) => write!(out, ";38;5;{colour}m"),
        _ => write!(out, "m"),
    };
}
