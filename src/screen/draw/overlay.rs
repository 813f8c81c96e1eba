//! Help, a status, a review or a warning, in a box; or a code, in the open.

use ratatui::text::Line;

use super::chart;
use crate::engine::event::Event;
use crate::engine::text::capitalised;
use crate::lab::coach::Review;
use crate::screen::area::Area;
use crate::screen::canvas::{Canvas, flow, span, wrap};
use crate::screen::layout::SMALLEST;
use crate::screen::model::{Overlay, is_warning};
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};
use crate::session::{Notice, Shared};

const KEYS: [[(&str, &str); 2]; 5] = [
    [("↑↓←→ j k", "move the highlight"), ("Tab", "odds on or off")],
    [("A number", "highlight its line"), ("Shift-Tab", "review the fight")],
    [("Enter", "choose, or read on"), ("PgUp PgDn", "scroll the log")],
    [("Space", "skip, or read on"), ("Esc", "go back")],
    [("Mouse", "point, click, scroll"), ("quit Enter", "leave")],
];

const TOUCH: &str = "Tap an option to choose it. If there is more to read about it, the first tap \
                     shows that, and a second one chooses. Details has all that was cut short.";
/// The columns of a key and of what it does.
const KEY_COLUMNS: (usize, usize) = (12, 24);

/// How many rows of an overlay's text are on show at once.
pub fn window(open: &Overlay, area: Area) -> i32 {
    area.height - 2 - chart_rows(&open.event, area, lines(open, area.width - 4).len() as i32)
}

/// How many rows an overlay can be scrolled by.
pub fn overflow(open: &Overlay, area: Area) -> i32 {
    let lines = lines(open, area.width - 4).len() as i32;
    (lines + chart_rows(&open.event, area, lines) - (area.height - 2)).max(0)
}

fn chart_rows(event: &Event, area: Area, lines: i32) -> i32 {
    if event.fact::<Review>().is_none() { 0 } else { (area.height - 2 - lines).clamp(10, 20) }
}

fn lines(Overlay { event, paragraphs, .. }: &Overlay, columns: i32) -> Vec<Line<'static>> {
    if !paragraphs.is_empty() {
        return paragraphs.iter().flat_map(|paragraph| flow(paragraph, columns)).collect();
    }
    if let Some(Shared { code }) = event.fact() {
        return code_lines(event.text.lines().next().unwrap_or_default(), code, columns);
    }
    let style = if is_warning(event) { BOLD } else { PLAIN };
    let mut text = event.text.clone();
    let mut lines: Vec<Line<'static>> = Vec::new();
    if let Some(Notice::Help) = event.fact() {
        let legend = |(key, does): (&str, &str)| {
            let (key, does) =
                (format!("{key:<0$}", KEY_COLUMNS.0), format!("{does:<0$}", KEY_COLUMNS.1));
            vec![span(key, Hue::Teal.bold()), span(does, PLAIN)]
        };
        if columns < i32::from(SMALLEST.0) - 4 {
            // The rules come first where the keys would fill the box.
            let rules = wrap(&format!("{}\n\n{TOUCH}\n", text.replace('\n', "\n\n")), columns);
            let keys = [0, 1].into_iter().flat_map(|side| KEYS.map(|row| legend(row[side]).into()));
            return rules.into_iter().map(Line::from).chain(keys).collect();
        }
        lines.extend(KEYS.map(|row| Line::from(row.map(legend).concat())));
        lines.push(Line::default());
        text = text.replace('\n', "\n\n");
    }
    lines.extend(wrap(&text, columns).into_iter().map(|row| span(row, style).into()));
    lines
}

fn code_lines(purpose: &str, code: &str, columns: i32) -> Vec<Line<'static>> {
    let paragraphs = [
        (purpose, PLAIN),
        (code, BOLD),
        ("Hold Shift to select it. It is printed in one piece when you leave.", FAINT),
    ];
    let rows = paragraphs.map(|(text, style)| {
        Vec::from_iter(wrap(text, columns).into_iter().map(|row| Line::from(span(row, style))))
    });
    rows.join(&Line::default())
}

pub fn draw(canvas: &mut Canvas, area: Area, open: &Overlay) {
    let Overlay { event, scrolled, .. } = open;
    let lines = lines(open, area.width - 4);
    let chart_rows = chart_rows(event, area, lines.len() as i32);
    let hidden = overflow(open, area);
    let frame = area.centred(area.width, chart_rows + lines.len() as i32 + 2);
    let is_warning = is_warning(event);
    let hue = if is_warning { Hue::Red } else { Hue::Teal };
    // A border would be copied along with a code.
    let inside = match event.fact::<Shared>() {
        Some(_) => frame.inset(2, 1),
        None => canvas.panel(frame, hue.style(), is_warning),
    };
    canvas.caption(frame.inset(2, 0), span(format!(" {} ", capitalised(event.kind)), hue.badge()));
    let (top, text) = inside.split_top(chart_rows);
    if let Some(review) = event.fact() {
        chart::draw(canvas, top, review);
    }
    let scrolled = hidden.min(*scrolled);
    for (row, line) in (0..text.height).zip(lines.into_iter().skip(scrolled as usize)) {
        canvas.line(text.row(row), line);
    }
    if scrolled < hidden {
        canvas.caption_right(frame.last_row().inset(2, 0), span("▼ more", Hue::Gold.bold()));
    }
}
