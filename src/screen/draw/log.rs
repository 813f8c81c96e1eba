//! The log: new text in colour behind a margin, and what has been read in grey.

use crate::screen::area::Area;
use crate::screen::canvas::{Canvas, span};
use crate::screen::layout::Layout;
use crate::screen::log::Row;
use crate::screen::model::Model;
use crate::screen::palette::{FAINT, Hue, tone_style};

/// Fewer narrow rows than this, from the end of an old paragraph, make no sense.
const SENSIBLE_ROWS: usize = 3;

pub fn draw(canvas: &mut Canvas, layout: &Layout, model: &Model) {
    let log = &model.log;
    if layout.is_wide {
        let Area { x, y, width, height } = layout.log;
        let frame = Area::new(x - 1, y - 1, width + 3, height + 2);
        canvas.panel(frame, FAINT, false);
        canvas.caption(frame.inset(1, 0), span("The story so far", FAINT));
    }
    let (rows, more): (Vec<(&Row, bool)>, &str) = if log.scrolled > 0 {
        (
            log.tail(layout.page.height).map(|(row, _)| (row, true)).collect(),
            "▼ Enter: back to the game",
        )
    } else if !model.is_reading_in(layout) {
        (log.tail(layout.log.height).collect(), "")
    } else if log.unread() > layout.page.height {
        (log.page(layout.page.height).iter().map(|row| (row, true)).collect(), "▼ Enter: more")
    } else {
        let height = if layout.is_wide { layout.page.height } else { log.unread() };
        (log.tail(height).collect(), "▼ Enter: go on")
    };
    let strays = rows.iter().take_while(|(row, is_new)| !is_new && !row.is_first).count();
    let hidden = if layout.is_narrow && strays < SENSIBLE_ROWS { strays } else { 0 };
    for (index, (row, is_new)) in (0..).zip(rows).skip(hidden) {
        let style = if is_new { tone_style(row.tone) } else { FAINT };
        let margin = if is_new && row.is_first { "▸ " } else { "  " };
        let rest = canvas.put(layout.page.row(index), margin, style);
        canvas.put(rest, &row.text, style);
    }
    // A narrow screen's toolbar says this.
    if !more.is_empty() && !model.is_animating() && !layout.is_narrow {
        let edge = if layout.is_wide { layout.menu.row(0) } else { layout.menu.last_row() };
        canvas.fill(edge, "─", FAINT);
        canvas.caption_right(edge.inset(2, 0), span(more, Hue::Gold.bold()));
    }
}
