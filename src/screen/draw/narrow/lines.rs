//! Rows of styled text, put together to fit so many columns.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::screen::area::Area;
use crate::screen::canvas::{Canvas, flow, line_width, span};
use crate::screen::palette::PLAIN;

pub type Lines = Vec<Line<'static>>;

pub fn gap(columns: i32, style: Style) -> Span<'static> {
    span(" ".repeat(columns.max(0) as usize), style)
}

/// `left` and `right` against their edges: in one row if they fit, and else one below the other.
pub fn spread(left: Line<'static>, right: Line<'static>, columns: i32) -> Lines {
    match columns - line_width(&left) - line_width(&right) {
        free @ 1.. => vec![[left.spans, vec![gap(free, PLAIN)], right.spans].concat().into()],
        _ => packed([left, right], columns),
    }
}

/// As many pieces to a row as fit. Only a piece that is longer than a row is broken.
pub fn packed(pieces: impl IntoIterator<Item = Line<'static>>, columns: i32) -> Lines {
    let mut rows = Lines::new();
    for piece in pieces.into_iter().filter(|piece| !piece.to_string().trim().is_empty()) {
        match rows.last_mut().filter(|row| line_width(row) + 2 + line_width(&piece) <= columns) {
            Some(row) => row.extend([gap(2, PLAIN)].into_iter().chain(piece.spans)),
            None if line_width(&piece) <= columns => rows.push(piece),
            None => rows.extend(flow(&piece, columns)),
        }
    }
    rows
}

/// Puts `first` before the first row, and `others` before each of the rest.
pub fn behind(first: Span<'static>, others: Span<'static>, rows: Lines) -> Lines {
    let margins = [first].into_iter().chain(std::iter::repeat(others));
    margins.zip(rows).map(|(margin, row)| [vec![margin], row.spans].concat().into()).collect()
}

/// A paragraph whose later rows are indented.
pub fn hanging(paragraph: &Line<'_>, columns: i32) -> Lines {
    if line_width(paragraph) <= columns {
        return flow(paragraph, columns);
    }
    behind(gap(0, PLAIN), gap(2, PLAIN), flow(paragraph, columns - 2))
}

pub fn centred(paragraph: &Line<'_>, columns: i32) -> Lines {
    let centre = |row: Line<'static>| {
        Line::from([vec![gap((columns - line_width(&row)) / 2, PLAIN)], row.spans].concat())
    };
    flow(paragraph, columns).into_iter().map(centre).collect()
}

/// A line without its thin bars, which only picture the figures beside them.
pub fn without_bars(line: &Line<'static>) -> Line<'static> {
    let mut kept: Vec<Span<'static>> = Vec::new();
    for piece in line.iter().filter(|it| !it.content.chars().all(|mark| "━─".contains(mark))) {
        let is_spaced = kept.last().is_none_or(|last| last.content.ends_with(' '));
        kept.push(if is_spaced {
            span(piece.content.trim_start(), piece.style)
        } else {
            piece.clone()
        });
    }
    kept.into()
}

pub fn write(canvas: &mut Canvas, area: Area, rows: impl IntoIterator<Item = Line<'static>>) {
    for (index, row) in (0..area.height).zip(rows) {
        canvas.line(area.row(index), row);
    }
}
