//! The log: new text in colour behind a margin, and what has been read in grey.

use super::layout::Layout;
use crate::terminal::cells::text::span;
use crate::terminal::cells::{Area, Canvas, FAINT, Hue, PLAIN};
use crate::terminal::model::{LogRow, Model};

pub fn draw(canvas: &mut Canvas, layout: &Layout, model: &Model) {
    let (log, page_rows) = (&model.log, layout.page.height);
    if layout.is_wide {
        let Area { x, y, width, height } = layout.log;
        let frame = Area::new(x - 1, y - 1, width + 3, height + 2);
        canvas.panel(frame, FAINT, false);
        canvas.caption(frame.inset(1, 0), span("The story so far", FAINT));
    }
    let (rows, more): (Vec<(&LogRow, bool)>, &str) = match log.page(page_rows) {
        _ if log.scrolled > 0 => {
            (log.tail(page_rows).map(|(row, _)| (row, true)).collect(), "▼ Enter: back to the game")
        }
        _ if !layout.is_reading => (log.tail(layout.log.height).collect(), ""),
        Some(page) => (page.iter().map(|row| (row, true)).collect(), "▼ Enter: more"),
        None if layout.is_wide => (log.tail(page_rows).collect(), "▼ Enter: go on"),
        None => (log.tail(log.unread().min(page_rows)).collect(), "▼ Enter: go on"),
    };
    // The end of a paragraph makes no sense without its beginning, unless it has yet to be read.
    let optional =
        if layout.is_covered { 0 } else { rows.len().saturating_sub(log.due() as usize) };
    let strays = rows[..optional].iter().take_while(|(row, _)| !row.is_first).count();
    for (index, (row, is_new)) in (0..).zip(rows).skip(strays) {
        let style = row.text.iter().next().map_or(PLAIN, |first| first.style);
        let rest = canvas.put(
            layout.page.row(index),
            if is_new && row.is_first { "▸ " } else { "  " },
            style,
        );
        canvas.line(
            rest,
            if is_new { row.text.clone() } else { span(row.text.to_string(), FAINT).into() },
        );
    }
    if !more.is_empty() {
        let edge = if layout.is_wide { layout.menu.row(0) } else { layout.menu.last_row() };
        canvas.fill(edge, "─", FAINT);
        canvas.caption_right(edge.inset(2, 0), span(more, Hue::Gold.bold()));
    }
}
