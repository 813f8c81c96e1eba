//! The view: a model in, a frame out.

mod arena;
mod art;
mod bill;
mod chart;
mod climb;
mod footer;
mod house;
mod lettering;
mod log;
mod menu;
mod moment;
mod narrow;
mod overlay;
mod puzzle;
mod ranch;
mod scenery;
mod table;
mod title;

pub use self::bill::ROWS as BILL_ROWS;
pub use self::climb::{LOW_ROWS, dossier};
pub use self::narrow::{Narrow, details};
pub use self::overlay::{overflow as sheet_overflow, window as sheet_window};
pub use self::puzzle::{dossier as puzzle_dossier, teaching};
pub use self::ranch::rows as ranch_rows;
pub use self::title::BANNER_ROWS;
use super::area::Area;
use super::canvas::{Canvas, span, wrap};
use super::frame::Frame;
use super::layout::{Layout, NARROWEST, SMALLEST};
use super::model::Model;
use super::palette::{BOLD, FAINT, Hue, PLAIN};
use super::scene::{Scene, heading};

/// No terminal is larger, and a claim to be must not use up the memory.
const MOST_CELLS: (u16, u16) = (1000, 500);

/// What the header keeps for the names of the program and the game.
const NAME_COLUMNS: i32 = 23;

impl Model {
    pub fn draw(&self) -> Frame {
        let size = (self.size.0.min(MOST_CELLS.0), self.size.1.min(MOST_CELLS.1));
        let mut canvas = Canvas::new(size, self.settings.is_ascii);
        if self.is_narrow() && size.1 >= self.fewest_narrow_rows() {
            narrow::draw(&mut canvas, self);
            return canvas.finish(self.settings);
        }
        if size.0 < SMALLEST.0 || size.1 < SMALLEST.1 {
            too_small(&mut canvas, self);
            return canvas.finish(self.settings);
        }
        let layout = self.layout();
        header(&mut canvas, layout.header, self);
        let mut unsaid = None;
        match self.warning.as_ref().or(self.overlay.as_ref()) {
            Some(open) => overlay::draw(&mut canvas, layout.overlay(), open),
            None => unsaid = game(&mut canvas, &layout, self),
        }
        footer::draw(&mut canvas, layout.footer, self, unsaid);
        canvas.finish(self.settings)
    }
}

/// Gives what the menu had no room to say of the highlighted choice.
fn game(canvas: &mut Canvas, layout: &Layout, model: &Model) -> Option<String> {
    let (area, playback) = (layout.scene, &model.playback);
    let selected = model.shown().1;
    match model.shown_scene() {
        Scene::Title(view) => title::draw(canvas, area, view, selected),
        Scene::Arena(fight) => {
            arena::draw(canvas, area, fight, playback.blow(), playback.progress())
        }
        Scene::Moment(it) => moment::draw(canvas, area, it, playback.moment_progress()),
        Scene::Ranch(view) => {
            let selected = playback.scene().is_none().then_some(selected);
            ranch::draw(canvas, area, view, ranch::Pointer { prompt: model.prompt(), selected });
        }
        Scene::Climb(board) => {
            let pointer = climb::Pointer { board, selected, coach: &model.coach };
            climb::draw(canvas, area, pointer, area.height < board.rows());
        }
        Scene::Puzzles(view) => {
            puzzle::board(canvas, area, view, model.prompt().choices().get(selected));
        }
        Scene::Bill(view) => bill::draw(canvas, area, view),
        Scene::Outside { won } => house::outside(canvas, area, *won),
        Scene::Plan(view) => {
            let is_choosing = model.state.is_playing && playback.scene().is_none();
            house::plan(canvas, area, view, is_choosing.then_some(selected));
        }
    }
    puzzle::banner(canvas, layout.banner, &model.shown().0.view);
    log::draw(canvas, layout, model);
    if model.is_covered() { None } else { menu::draw(canvas, layout, model) }
}

fn header(canvas: &mut Canvas, area: Area, model: &Model) {
    if model.state.is_unsaved {
        canvas.fill(area, " ", Hue::Red.badge());
        let alarm = "! NOT SAVED: your latest answers could not be written to the profile !";
        return canvas.centre(area, span(alarm, Hue::Red.badge()));
    }
    let (game, hue, progress) = heading(&model.shown().0.view, area.width - NAME_COLUMNS);
    if !game.is_empty() {
        let name = vec![span(" GRIMLING ", hue.badge()), span(format!(" {game}"), hue.bold())];
        let rest = canvas.line(area, name);
        canvas.right(rest.inset(1, 0), progress);
    }
}

fn too_small(canvas: &mut Canvas, model: &Model) {
    let (area, (columns, rows)) = (canvas.area(), model.size);
    let long = format!(
        "This window is {columns}x{rows}, and Grimling needs {}x{} or {}x{}. Enlarge it, or type \
         quit and run grimling --plain.",
        SMALLEST.0, SMALLEST.1, NARROWEST.0, NARROWEST.1
    );
    let wrapped =
        [long.as_str(), "Too small: try --plain", "--plain"].map(|it| wrap(it, area.width));
    let fits = |text: &&Vec<String>| {
        text.len() as i32 <= area.height && text.iter().any(|row| row.contains("--plain"))
    };
    let text = wrapped.iter().find(fits).unwrap_or(&wrapped[2]);
    let place = area.centred(area.width, text.len() as i32);
    for (row, words) in (0..).zip(text) {
        canvas.centre(place.row(row), span(words, BOLD));
    }
    if !model.typed.is_empty() && place.bottom() < area.bottom() {
        let line = vec![span("> ", FAINT), span(model.typed.line(model.prompt()), PLAIN)];
        canvas.line(area.last_row(), line);
    }
}
