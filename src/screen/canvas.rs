//! Drawing that is clipped to its area, whatever it is given.

use std::num::NonZeroU16;

use ratatui::buffer::{Buffer, CellDiffOption, CellWidth};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use textwrap::WordSplitter::NoHyphenation;

use super::area::Area;
use super::frame::{Frame, Target};
use super::model::Settings;
use super::palette::{FAINT, Hue, PLAIN, ascii_for};

pub struct Canvas {
    frame: Frame,
    pub is_ascii: bool,
}

/// The cells that text takes when drawn, which is a grapheme at a time.
pub fn width(text: &str) -> i32 {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text.len() as i32;
    }
    Span::raw(text).styled_graphemes(PLAIN).map(|it| i32::from(symbol_width(it.symbol))).sum()
}

/// A half-width kana's sound mark takes one cell. Ratatui counts it twice under some versions of
/// `unicode-width`.
fn symbol_width(symbol: &str) -> u16 {
    const SOUND_MARKS: [char; 2] = ['\u{ff9e}', '\u{ff9f}'];
    let pieces = symbol.split(SOUND_MARKS).map(|piece| piece.cell_width() + 1);
    pieces.fold(0, u16::saturating_add) - 1
}

pub fn line_width(line: &Line<'_>) -> i32 {
    line.spans.iter().map(|span| width(&span.content)).sum()
}

/// As much of a text's start as fits so many cells.
pub fn clip(text: &str, mut columns: i32) -> String {
    let whole = Span::raw(text);
    let fitting = whole.styled_graphemes(PLAIN).map(|it| it.symbol).take_while(|symbol| {
        columns -= width(symbol);
        columns >= 0
    });
    fitting.collect()
}

pub fn span(text: impl Into<String>, style: Style) -> Span<'static> {
    Span::styled(text.into(), style)
}

pub fn wrap(text: &str, columns: i32) -> Vec<String> {
    // The wrapper counts characters, and some take more cells than it thinks.
    let mut limit = columns.max(2) as usize;
    loop {
        // A break at a hyphen would cut a range such as 1-3 in two.
        let options = textwrap::Options::new(limit).word_splitter(NoHyphenation);
        let rows = textwrap::wrap(text, options);
        if limit == 2 || rows.iter().all(|row| width(row) <= columns) {
            return rows.into_iter().map(String::from).collect();
        }
        limit -= 1;
    }
}

/// As [`wrap`], with each word in the style that it had.
pub fn flow(line: &Line<'_>, columns: i32) -> Vec<Line<'static>> {
    let mut marks = line.iter().flat_map(|it| it.content.chars().map(|mark| (mark, it.style)));
    let rows = wrap(&line.to_string(), columns).into_iter().map(|row| {
        let mut spans: Vec<Span<'static>> = Vec::new();
        for mark in row.chars() {
            let style = marks.find(|it| it.0 == mark).map_or(PLAIN, |it| it.1);
            match spans.last_mut().filter(|last| last.style == style) {
                Some(last) => last.content.to_mut().push(mark),
                None => spans.push(span(mark, style)),
            }
        }
        Line::from(spans)
    });
    rows.collect()
}

/// A part of a whole, from 0 to 1.
pub fn share(value: u32, max: u32) -> f64 {
    (f64::from(value) / f64::from(max.max(1))).min(1.0)
}

/// A bar that is empty only at nothing and full only at the whole. `lost` trails behind it.
pub fn bar(share: f64, lost: f64, columns: i32, hue: Hue) -> Vec<Span<'static>> {
    let columns = columns.max(2) as usize;
    let cells = |share: f64| match share {
        ..=0.0 => 0,
        1.0.. => columns,
        _ => ((share * columns as f64).round() as usize).clamp(1, columns - 1),
    };
    let (full, trail) = (cells(share), cells(share + lost.max(0.0)));
    vec![
        span("█".repeat(full), hue.shade(0, 3)),
        span("▒".repeat(trail.saturating_sub(full)), Hue::Red.style()),
        span("░".repeat(columns - trail.max(full)), FAINT),
    ]
}

/// A [`bar`] that can lie above or below another without running into it.
pub fn thin_bar(share: f64, columns: i32, hue: Hue) -> Vec<Span<'static>> {
    let thin = |part: Span<'_>| span(part.content.replace('█', "━").replace('░', "─"), part.style);
    bar(share, 0.0, columns, hue).into_iter().map(thin).collect()
}

/// So many filled dots, and hollow ones up to the whole.
pub fn pips(filled: u32, of: u32, hue: Hue) -> Vec<Span<'static>> {
    if of > 8 || filled > of {
        return vec![span(format!("{filled}/{of}"), hue.bold())];
    }
    vec![
        span("●".repeat(filled as usize), hue.bold()),
        span("○".repeat((of - filled) as usize), FAINT),
    ]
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
    pub fn line<'a>(&mut self, area: Area, line: impl Into<Line<'a>>) -> Area {
        let line: Line<'_> = line.into();
        let is_cut = line_width(&line) > area.width;
        let (mut rest, last) = area.split_left(area.width - i32::from(is_cut));
        for span in &line.spans {
            rest = self.put(rest, &span.content, line.style.patch(span.style));
        }
        if is_cut { self.put(last, "…", FAINT) } else { rest }
    }

    pub fn centre<'a>(&mut self, area: Area, line: impl Into<Line<'a>>) {
        let line: Line<'_> = line.into();
        self.line(area.split_left(((area.width - line_width(&line)) / 2).max(0)).1, line);
    }

    /// Writes against the right edge, and gives the rest of the row.
    pub fn right<'a>(&mut self, area: Area, line: impl Into<Line<'a>>) -> Area {
        let line: Line<'_> = line.into();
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
            self.line(area.row(index), Span::styled(row, style));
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
    pub fn caption<'a>(&mut self, edge: Area, line: impl Into<Line<'a>>) -> Area {
        let line: Line<'_> = line.into();
        if line_width(&line) == 0 {
            return edge;
        }
        let (taken, rest) = edge.split_left(line_width(&line) + 2);
        self.fill(taken.row(0), " ", PLAIN);
        self.line(taken.inset(1, 0), line);
        rest
    }

    /// As [`Self::caption`], at the edge's right end.
    pub fn caption_right<'a>(&mut self, edge: Area, line: impl Into<Line<'a>>) -> Area {
        let line: Line<'_> = line.into();
        let taken = if line_width(&line) == 0 { 0 } else { line_width(&line) + 2 };
        let (rest, end) = edge.split_left((edge.width - taken).max(0));
        self.caption(end, line);
        rest
    }

    pub fn target(&mut self, area: Area, target: Target) {
        self.frame.targets.push((area, target));
    }

    /// Changes what each target so far stands for.
    pub fn retarget(&mut self, change: impl Fn(Target) -> Target) {
        self.frame.targets.iter_mut().for_each(|(_, target)| *target = change(*target));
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

#[cfg(test)]
mod tests {
    #[test]
    fn a_range_is_never_wrapped_at_its_hyphen() {
        assert_eq!(super::wrap("Dice 1-3 damage", 7), ["Dice", "1-3", "damage"]);
    }
}
