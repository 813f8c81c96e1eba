//! Help, details, a review or a warning, in a box; or a code, in the open.

use ratatui::style::Style;

use super::{chart, entries};
use crate::stage::{Page, PageKind};
use crate::terminal::cells::text::{Line, flow, padded, span};
use crate::terminal::cells::{Area, BOLD, Canvas, FAINT, Hue, PLAIN};
use crate::terminal::model::{Content, Overlay};

const KEYS: [(&str, &str); 12] = [
    ("↑↓←→ j k", "move the highlight"),
    ("Tab", "odds on or off"),
    ("A number", "highlight its line"),
    ("Shift-Tab", "review the fight"),
    ("Enter", "choose, or read on"),
    ("PgUp PgDn", "scroll the log"),
    ("Space", "skip, or read on"),
    ("Esc", "go back"),
    ("/", "all the details"),
    ("?", "this help"),
    ("Mouse", "point, click, scroll"),
    ("quit Enter", "leave"),
];
/// The columns of a key and of what it does.
const KEY_COLUMNS: (i32, i32) = (12, 24);

/// How many rows an overlay can be scrolled by.
pub fn overflow(open: &Overlay, area: Area) -> i32 {
    let lines = lines(open, area.width - 4).len() as i32;
    (lines + chart_rows(&open.content, area, lines) - (area.height - 2)).max(0)
}

fn kind(content: &Content) -> Option<&PageKind> {
    if let Content::Page(page) = content { Some(&page.kind) } else { None }
}

fn chart_rows(content: &Content, area: Area, lines: i32) -> i32 {
    let has_chart =
        matches!(kind(content), Some(PageKind::Review(chart)) if !chart.moments.is_empty());
    if has_chart { (area.height - 2 - lines).clamp(10, 20) } else { 0 }
}

fn lines(open: &Overlay, columns: i32) -> Vec<Line> {
    let Page { kind, paragraphs } = match &open.content {
        Content::Page(page) => page,
        Content::Details(sections) => return entries::sections(sections, columns),
    };
    let wrapped = |text: &str, style: Style| flow(&span(text, style).into(), columns);
    let all = |style: Style| Vec::from_iter(paragraphs.iter().map(|text| wrapped(text, style)));
    let blocks: Vec<Vec<Line>> = match kind {
        PageKind::Review(_) => vec![[all(PLAIN).concat(), retries(open, columns)].concat()],
        PageKind::Warning => all(BOLD),
        PageKind::Mod => all(PLAIN),
        PageKind::Help => [vec![keys(columns)], all(PLAIN)].concat(),
        PageKind::Code(code) => {
            let advice = "Hold Shift to select it. It is printed in one piece when you leave.";
            [all(PLAIN), vec![wrapped(code, BOLD), wrapped(advice, FAINT)]].concat()
        }
    };
    blocks.join(&Line::default())
}

fn retries(open: &Overlay, columns: i32) -> Vec<Line> {
    let each = (1..).zip(open.retries()).flat_map(|(number, retry): (u32, _)| {
        let key = span(format!(" {number} "), Hue::Gold.badge());
        flow(
            &vec![key, span(" Try again: ", Hue::Gold.bold()), span(retry.text, PLAIN)].into(),
            columns,
        )
    });
    each.collect()
}

fn keys(columns: i32) -> Vec<Line> {
    let across = (columns / (KEY_COLUMNS.0 + KEY_COLUMNS.1)).clamp(1, 2) as usize;
    let legend = |(key, does): &(&str, &str)| {
        [
            span(padded(key, KEY_COLUMNS.0), Hue::Teal.bold()),
            span(padded(does, KEY_COLUMNS.1), PLAIN),
        ]
    };
    KEYS.chunks(across).map(|row| row.iter().flat_map(legend).collect()).collect()
}

pub fn draw(canvas: &mut Canvas, area: Area, open: &Overlay) {
    let (lines, kind) = (lines(open, area.width - 4), kind(&open.content));
    let (chart_rows, hidden) =
        (chart_rows(&open.content, area, lines.len() as i32), overflow(open, area));
    let frame = area.centred(area.width, chart_rows + lines.len() as i32 + 2);
    let (title, hue) = match kind {
        None => (" Details ", Hue::Teal),
        Some(PageKind::Help) => (" Help ", Hue::Teal),
        Some(PageKind::Review(_)) => (" Review ", Hue::Teal),
        Some(PageKind::Mod) => (" Mod ", Hue::Teal),
        Some(PageKind::Code(_)) => (" Share ", Hue::Teal),
        Some(PageKind::Warning) => (" Warning ", Hue::Red),
    };
    // A border would be copied along with a code.
    let inside = match kind {
        Some(PageKind::Code(_)) => frame.inset(2, 1),
        _ => canvas.panel(frame, hue.style(), hue == Hue::Red),
    };
    canvas.caption(frame.inset(2, 0), span(title, hue.badge()));
    let (top, text) = inside.split_top(chart_rows);
    if let (Some(PageKind::Review(chart)), 1..) = (kind, chart_rows) {
        chart::draw(canvas, top, chart);
    }
    let scrolled = hidden.min(open.scrolled);
    for (row, line) in (0..text.height).zip(lines.into_iter().skip(scrolled as usize)) {
        canvas.line(text.row(row), line);
    }
    if scrolled < hidden {
        canvas.caption_right(frame.last_row().inset(2, 0), span("▼ more", Hue::Gold.bold()));
    }
}
