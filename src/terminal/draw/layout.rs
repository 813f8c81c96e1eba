//! Where each part of the screen goes.
//!
//! ```text
//! header
//! notes
//! scene      In a wide window the log has a column of its own, on the right.
//! party
//! log    ┐   Text that is too long for the log takes rows from the scene,
//! menu   ┘   and then the menu's too, a page at a time.
//! footer
//! ```

use super::focus::Focus;
use super::menu::Seating;
use super::{entries, party, scenes};
use crate::stage::SceneKind;
use crate::terminal::cells::Area;
use crate::terminal::model::Model;

pub const SMALLEST: (u16, u16) = (40, 24);
/// From this width the log has a column of its own.
const WIDE: i32 = 136;
/// Beyond this, parts would be too far apart to take in.
const LARGEST: (i32, i32) = (180, 44);
/// Longer lines are hard to read.
const LONGEST_LINE: i32 = 110;
const MOST_NOTE_ROWS: i32 = 3;
/// The fewest rows of log, and enough for most answers.
const LOG_ROWS: (i32, i32) = (2, 4);

#[derive(Clone, Debug)]
pub struct Layout {
    pub header: Area,
    pub notes: Area,
    pub scene: Area,
    pub party: Area,
    pub log: Area,
    pub menu: Area,
    /// The log's place when it needs the menu's too.
    pub page: Area,
    pub footer: Area,
    pub seating: Seating,
    pub is_wide: bool,
    /// The width of the log's text, beside its margin.
    pub text_columns: i32,
    /// There is more to read before the menu is shown.
    pub is_reading: bool,
    /// That, or anything else, is on show in place of the menu.
    pub is_covered: bool,
}

impl Layout {
    pub fn of(model: &Model) -> Self {
        let (size, scene) = (model.size, model.shown_scene());
        let window = Area::new(0, 0, size.0.max(SMALLEST.0).into(), size.1.max(SMALLEST.1).into());
        let widest = window.width.min(LARGEST.0);
        let side_columns = if widest >= WIDE { widest * 2 / 5 } else { 0 };
        // The same in every scene, so that the log is wrapped only when the window changes.
        let text_columns =
            (if widest >= WIDE { side_columns - 6 } else { widest - 4 }).min(LONGEST_LINE);
        let is_title = matches!(scene.kind, SceneKind::Title(_));
        let is_wide = widest >= WIDE && !is_title;
        let whole =
            if is_title { window.centred(120, 32) } else { window.centred(LARGEST.0, LARGEST.1) };
        let (body, side) =
            whole.inset(0, 1).split_left(whole.width - if is_wide { side_columns } else { 0 });
        let note_rows = entries::lines(&scene.notes, body.width - 2).len() as i32;
        let (notes, body) = body.split_top(note_rows.min(MOST_NOTE_ROWS));
        let party_rows = party::rows(scene, body.width);
        let (room, wants) = (body.height - party_rows, scenes::rows(scene, body.width));

        let (least_log, usual_log) = if is_wide { (0, 0) } else { LOG_ROWS };
        let menu_rows = [room - wants.usual - usual_log, room - wants.least - least_log];
        let seating =
            Seating::new(&Focus::of(model), &model.shown().0.scene, body.width, menu_rows);
        let shared = room - seating.height();
        // The scene holds still while beats play.
        let due = if is_wide || model.is_animating() { 0 } else { model.log.due() };
        let spare = (shared - wants.usual - usual_log).max(0);
        let grown = wants.usual + if is_wide { spare } else { spare * 2 / 3 };
        let log_rows = if wants.is_firm { least_log } else { usual_log };
        let scene_rows =
            grown.min(shared - due.max(log_rows)).max(wants.least).min(shared - least_log);

        let (scene, lower) = body.split_top(scene_rows);
        let (party, lower) = lower.split_top(party_rows);
        let (log, menu, page) = if is_wide {
            (side.inset(2, 1), lower, side.inset(2, 1))
        } else {
            let (log, menu) = lower.split_top(lower.height - seating.height());
            (log.inset(1, 0), menu, lower.split_top(lower.height - 1).0.inset(1, 0))
        };
        let is_reading =
            model.playback.is_waiting() || !model.is_animating() && model.log.due() > log.height;
        Self {
            header: whole.row(0),
            notes: notes.inset(1, 0),
            scene,
            party,
            log,
            menu,
            page,
            footer: whole.last_row(),
            seating,
            is_wide,
            text_columns,
            is_reading,
            is_covered: is_reading || model.open_overlay().is_some() || model.log.scrolled > 0,
        }
    }

    pub fn is_too_small((columns, rows): (u16, u16)) -> bool {
        columns < SMALLEST.0 || rows < SMALLEST.1
    }

    /// The place of help, a review or a warning.
    pub fn overlay(&self) -> Area {
        let (Area { x, width, .. }, y) = (self.header, self.header.bottom());
        Area::new(x, y, width, self.footer.y - y).centred(100, 36)
    }
}
