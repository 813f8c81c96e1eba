//! The view: a model in, a frame out.

mod art;
mod card;
mod chart;
mod entries;
mod focus;
mod footer;
mod header;
mod layout;
mod lettering;
mod log;
mod menu;
mod overlay;
mod party;
mod scenery;
mod scenes;
mod versus;

use self::focus::Focus;
pub use self::layout::Layout;
use self::layout::SMALLEST;
pub use self::overlay::overflow;
use super::cells::text::{span, wrap};
use super::cells::{BOLD, Canvas, FAINT, Frame, PLAIN};
use super::model::Model;

/// No terminal is larger, and a claim to be must not use up the memory.
const MOST_CELLS: (u16, u16) = (1000, 500);

impl Model {
    pub fn draw(&self) -> Frame {
        let size = (self.size.0.min(MOST_CELLS.0), self.size.1.min(MOST_CELLS.1));
        let mut canvas = Canvas::new(size, self.settings.is_ascii);
        if Layout::is_too_small(size) {
            too_small(&mut canvas, self);
            return canvas.finish(self.settings);
        }
        let layout = Layout::of(self);
        header::draw(&mut canvas, layout.header, self);
        let mut unsaid: Option<String> = None;
        match self.open_overlay() {
            Some(open) => overlay::draw(&mut canvas, layout.overlay(), open),
            None => unsaid = game(&mut canvas, &layout, self),
        }
        footer::draw(&mut canvas, &layout, self, unsaid);
        canvas.finish(self.settings)
    }
}

/// Gives what the menu had no room to say of the highlighted choice.
fn game(canvas: &mut Canvas, layout: &Layout, model: &Model) -> Option<String> {
    let (scene, focus) = (model.shown_scene(), Focus::of(model));
    entries::write(canvas, layout.notes, entries::lines(&scene.notes, layout.notes.width));
    scenes::draw(canvas, layout.scene, scene, &focus, model.playback.motion());
    party::draw(canvas, layout.party, scene);
    log::draw(canvas, layout, model);
    if layout.is_covered { None } else { menu::draw(canvas, layout.menu, &layout.seating, model) }
}

fn too_small(canvas: &mut Canvas, model: &Model) {
    let (area, (columns, rows)) = (canvas.area(), model.size);
    let long = format!(
        "This window is {columns}x{rows}, and Grimling needs {}x{}. Enlarge it, or type quit and \
         run grimling --plain.",
        SMALLEST.0, SMALLEST.1
    );
    let wrapped =
        [long.as_str(), "Too small: try --plain", "--plain"].map(|it| wrap(it, area.width));
    let fits = |text: &&Vec<String>| {
        text.len() as i32 <= area.height && text.iter().any(|row| row.contains("--plain"))
    };
    let text = wrapped.iter().find(fits).unwrap_or(&wrapped[2]);
    let place = area.centred(area.width, text.len() as i32);
    canvas.centre_rows(place, text.iter().map(|words| span(words, BOLD).into()));
    if !model.typed.is_empty() && place.bottom() < area.bottom() {
        let line = vec![span("> ", FAINT), span(model.typed.line(model.prompt()), PLAIN)];
        canvas.line(area.last_row(), line);
    }
}
