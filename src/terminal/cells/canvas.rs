//! Drawing that is clipped to its area, whatever it is given.

use std::num::NonZeroU16;

use ratatui::buffer::{Buffer, CellDiffOption, CellWidth};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::Settings;
use super::area::Area;
use super::frame::{Frame, Target};
use super::palette::{FAINT, PLAIN, ascii_for};
use super::text::{Line, line_width, span, symbol_width, width, wrap};

pub struct Canvas {
    frame: Frame,
    pub is_ascii: bool,
}

impl Canvas {
    pub fn new((columns, rows): (u16, u16), is_ascii: bool) -> Self {
        let cells = Buffer::empty(Rect::new(0, 0, columns, rows));
        Self { frame: Frame { cells, cursor: None, targets: Vec::new() }, is_ascii }
    }

    pub fn area(&self) -> Area {
        Area::new(0, 0, self.frame.cells.area.width.into(), self.frame.cells.area.height.into())
    }

    /// Writes on an area's first row, cut off at its edge, and gives the rest of the row.
    pub fn put(&mut self, area: Area, text: &str, style: Style) -> Area {
        let row = self.area().part(area.x, area.y, area.width, area.height.min(1));
        if row.width == 0 || row.height == 0 {
            return row;
        }
        let (x, y, style) = (row.x as u16, row.y as u16, Style::reset().patch(style));
        // Half of a wide character cannot stay.
        if x > 0 && self.frame.cells[(x - 1, y)].cell_width() > 1 {
            self.frame.cells[(x - 1, y)].reset();
        }
        let mut end = x;
        for symbol in Span::raw(text).styled_graphemes(PLAIN).map(|it| it.symbol) {
            let Some(width) = NonZeroU16::new(symbol_width(symbol)) else { continue };
            if i32::from(end - x) + i32::from(width.get()) > row.width {
                break;
            }
            (end..end + width.get()).for_each(|x| self.frame.cells[(x, y)].reset());
            let cell = self.frame.cells[(end, y)].set_symbol(symbol).set_style(style);
            if cell.cell_width() != width.get() {
                cell.set_diff_option(CellDiffOption::ForcedWidth(width));
            }
            end += width.get();
        }
        row.split_left((end - x).into()).1
    }

    /// As [`Self::put`], but a line that is cut off ends in an ellipsis.
    pub fn line(&mut self, area: Area, line: impl Into<Line>) -> Area {
        let line: Line = line.into();
        let is_cut = line_width(&line) > area.width;
        let (mut rest, last) = area.split_left(area.width - i32::from(is_cut));
        for span in &line.spans {
            rest = self.put(rest, &span.content, line.style.patch(span.style));
        }
        if is_cut { self.put(last, "…", FAINT) } else { rest }
    }

    pub fn centre(&mut self, area: Area, line: impl Into<Line>) {
        let line: Line = line.into();
        self.line(area.split_left(((area.width - line_width(&line)) / 2).max(0)).1, line);
    }

    pub fn centre_rows(&mut self, area: Area, lines: impl IntoIterator<Item = Line>) {
        (0..).zip(lines).for_each(|(row, line)| self.centre(area.row(row), line));
    }

    /// Writes against the right edge, and gives the rest of the row.
    pub fn right(&mut self, area: Area, line: impl Into<Line>) -> Area {
        let line: Line = line.into();
        let (rest, end) = area.split_left((area.width - line_width(&line)).max(0));
        self.line(end, line);
        rest
    }

    /// Wraps text into an area, and gives the rows below it.
    pub fn paragraph(&mut self, area: Area, text: &str, style: Style) -> Area {
        let mut rows = wrap(text, area.width);
        if rows.len() as i32 > area.height && area.height > 0 {
            let overflow = rows.split_off(area.height as usize - 1).join(" ");
            rows.push(overflow);
        }
        for (index, row) in (0..).zip(&rows) {
            self.line(area.row(index), span(row, style));
        }
        area.split_top(rows.len() as i32).1
    }

    pub fn fill(&mut self, area: Area, pattern: &str, style: Style) {
        let text = pattern.repeat((area.width / width(pattern).max(1) + 1) as usize);
        for row in 0..area.height {
            self.put(area.row(row), &text, style);
        }
    }

    /// Draws an empty box, heavy if it is the chosen one, and gives its inside.
    pub fn panel(&mut self, area: Area, style: Style, is_heavy: bool) -> Area {
        let rows = match (is_heavy, self.is_ascii) {
            (false, _) => [["╭", "─", "╮"], ["│", " ", "│"], ["╰", "─", "╯"]],
            (true, false) => [["┏", "━", "┓"], ["┃", " ", "┃"], ["┗", "━", "┛"]],
            (true, true) => [["#", "=", "#"], ["#", " ", "#"], ["#", "=", "#"]],
        };
        for row in 0..area.height {
            let [left, middle, right] =
                rows[usize::from(row > 0) + usize::from(row == area.height - 1)];
            let middle = middle.repeat((area.width - 2).max(0) as usize);
            self.put(area.row(row), &format!("{left}{middle}{right}"), style);
        }
        area.inset(2, 1)
    }

    /// Writes on a box's edge, with a space on each side, and gives the rest of the edge.
    pub fn caption(&mut self, edge: Area, line: impl Into<Line>) -> Area {
        let line: Line = line.into();
        if line_width(&line) == 0 {
            return edge;
        }
        let (taken, rest) = edge.split_left(line_width(&line) + 2);
        self.fill(taken.row(0), " ", PLAIN);
        self.line(taken.inset(1, 0), line);
        rest
    }

    /// As [`Self::caption`], at the edge's right end.
    pub fn caption_right(&mut self, edge: Area, line: impl Into<Line>) -> Area {
        let line: Line = line.into();
        let taken = if line_width(&line) == 0 { 0 } else { line_width(&line) + 2 };
        let (rest, end) = edge.split_left((edge.width - taken).max(0));
        self.caption(end, line);
        rest
    }

    pub fn target(&mut self, area: Area, target: Target) {
        self.frame.targets.push((area, target));
    }

    pub fn cursor(&mut self, at: Area) {
        self.frame.cursor = Some((at.x, at.y));
    }

    /// The frame, in the colours and characters that the terminal has.
    pub fn finish(mut self, settings: Settings) -> Frame {
        for cell in &mut self.frame.cells.content {
            settings.colours.adapt(cell);
            if settings.is_ascii && !cell.symbol().is_ascii() {
                cell.set_char(ascii_for(cell.symbol()));
            }
        }
        self.frame
    }
}
