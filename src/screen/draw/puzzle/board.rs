//! The progress through each grade, under the lines to paste of a puzzle that is just solved.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::engine::prompt::Choice;
use crate::games::ranch::puzzle::view::GroupView;
use crate::games::ranch::puzzle::{Mark, PuzzleView};
use crate::screen::area::Area;
use crate::screen::canvas::{Canvas, span, wrap};
use crate::screen::draw::lettering;
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};

const WORD_COLUMNS: i32 = 28;
const LABEL_COLUMNS: i32 = 10;
const FIGURE_COLUMNS: i32 = 9;
/// They differ in shape too, for a screen with no colour.
pub const MARKS: [(&str, Style, &str); 4] = [
    ("■", Hue::Green.style(), "clean"),
    ("◆", Hue::Gold.style(), "slips or help"),
    ("○", Hue::Pink.style(), "answer seen"),
    ("·", FAINT, "untried"),
];
pub const PROMISE: &str =
    "Each puzzle has a win that no roll of the dice can stop, and one first move that leads to it.";

pub fn board(canvas: &mut Canvas, area: Area, view: &PuzzleView, highlighted: Option<&Choice>) {
    let groups = Vec::from_iter(view.progress.iter().filter(|group| group.total > 0));
    let (head, rest) = area.centred(100, 13).split_top(5);
    head_of(canvas, head, view);
    canvas.fill(rest.row(0), "─", FAINT);
    let edge = canvas.caption(rest.row(0).inset(2, 0), span("Progress", Hue::Teal.bold()));
    let legend = MARKS.iter().flat_map(|(mark, style, words)| {
        [span(format!("  {mark}"), *style), span(format!(" {words}"), FAINT)]
    });
    let mut legend = Vec::from_iter(legend);
    legend[0].content = legend[0].content.trim_start().to_owned().into();
    canvas.caption_right(edge, legend);
    for (row, group) in (1..).zip(groups) {
        let is_highlighted = highlighted.is_some_and(|choice| choice.id == group.id);
        bar_of(canvas, rest.row(row).inset(2, 0), group, is_highlighted);
    }
}

pub fn verdict(view: &PuzzleView) -> (&'static str, Hue) {
    match view.solved.as_ref().map(|solved| solved.mark) {
        Some(Mark::Clean) => ("SOLVED", Hue::Green),
        Some(Mark::Helped) => ("SOLVED", Hue::Gold),
        Some(Mark::Seen) => ("SEEN", Hue::Pink),
        None => ("SOLVE", Hue::Teal),
    }
}

fn head_of(canvas: &mut Canvas, area: Area, view: &PuzzleView) {
    let (word, hue) = verdict(view);
    let (heading, text) = match &view.solved {
        Some(it) => ("To paste to a friend; printed again as you leave", it.share.as_str()),
        None => ("", PROMISE),
    };
    let (letters, words) = area.split_left(WORD_COLUMNS);
    lettering::draw(canvas, letters.part(0, 1, letters.width, lettering::ROWS), word, hue);
    canvas.line(words, span(heading, FAINT));
    // A line with a code is cut short here, and not wrapped, since half a code is no use.
    let rows = match view.solved {
        Some(_) => Vec::from_iter(text.lines().map(String::from)),
        None => wrap(text, words.width - 2),
    };
    for (row, line) in (1..).zip(rows) {
        canvas.line(words.row(row), span(line, if view.solved.is_some() { BOLD } else { PLAIN }));
    }
}

/// So many cells for each mark. A mark that any puzzle has gets at least one.
fn cells(group: &GroupView, columns: usize) -> [usize; 4] {
    let counts = [group.clean, group.helped, group.seen, group.total - group.solved() - group.seen];
    let columns = columns.min(group.total);
    let mut cells = counts.map(|count| (count * columns).div_ceil(group.total));
    let surplus = cells.iter().sum::<usize>() - columns;
    cells.iter_mut().max().into_iter().for_each(|most| *most = most.saturating_sub(surplus));
    cells
}

fn bar_of(canvas: &mut Canvas, area: Area, group: &GroupView, is_highlighted: bool) {
    let (label, rest) = area.split_left(LABEL_COLUMNS);
    canvas.line(label, span(&group.name, if is_highlighted { Hue::Teal.badge() } else { BOLD }));
    let (figure, bar) = rest.split_left(FIGURE_COLUMNS);
    let style = if group.solved() == group.total { Hue::Green.bold() } else { PLAIN };
    canvas.right(
        figure.split_left(FIGURE_COLUMNS - 2).0,
        span(format!("{}/{}", group.solved(), group.total), style),
    );
    canvas.line(bar, Line::from_iter(marks(group, bar.width)));
}

/// A group's puzzles as a bar of at most so many columns.
pub fn marks(group: &GroupView, columns: i32) -> impl Iterator<Item = Span<'static>> {
    let runs = MARKS.iter().zip(cells(group, columns.max(0) as usize));
    runs.map(|((mark, style, _), cells)| span(mark.repeat(cells), *style))
}
