//! A prompt on a narrow screen. Its options are whole if the rows allow, and else a grid under the
//! highlighted one's text, and else on pages.

use super::lines::{self, Lines};
use super::stack::{Bearing, Stack};
use super::tile::{self, Tile, Tiler};
use super::{pad, title};
use crate::engine::prompt::{BACK, Input};
use crate::screen::area::Area;
use crate::screen::canvas::{Canvas, flow, span, width, wrap};
use crate::screen::draw::menu::Menu as Look;
use crate::screen::frame::Target;
use crate::screen::layout::MenuShape;
use crate::screen::model::Model;
use crate::screen::palette::{BOLD, FAINT, Hue};
use crate::screen::scene::Scene;
use crate::screen::table;

/// The rows kept for the highlighted option's text. It takes any more from the log and the scene.
const PANE_ROWS: i32 = 3;
/// Options that only lead to another list.
const WAYS_ROUND: [&str; 3] = [BACK, "next", "previous"];

/// The rows that a menu may take.
#[derive(Clone, Copy)]
pub struct Room {
    /// Beside all of the scene and the usual log.
    pub ample: i32,
    /// Beside the scene's picture and a short log.
    pub fair: i32,
    /// Beside the scene's facts and a short log.
    pub tight: i32,
    /// Beside the scene's facts alone.
    pub most: i32,
}

/// Tiles side by side.
#[derive(Clone)]
pub struct Band {
    pub tiles: Vec<Tile>,
    pub across: i32,
    pub rows: i32,
}

impl Band {
    /// A tile across the screen, with so many blank rows under its text.
    pub fn of(tile: Tile, gap: i32) -> Self {
        let rows = (tile.rows.len() as i32 + gap).max(tile.least_rows);
        Self { rows, tiles: vec![tile], across: 1 }
    }
}

fn height(bands: &[Band]) -> i32 {
    bands.iter().map(|band| band.rows).sum()
}

fn tiles(bands: &[Band]) -> impl Iterator<Item = &Tile> {
    bands.iter().flat_map(|band| &band.tiles)
}

#[derive(Default)]
pub struct Menu {
    question: Vec<String>,
    /// The highlighted option's text, if neither its tile nor the scene has all of it.
    pane: Lines,
    is_pane_cut: bool,
    usual_pane_rows: i32,
    pages: Vec<Vec<Band>>,
    /// Those of the tallest page and the pager, or of the pad.
    rows: i32,
    /// The options that a tap only highlights.
    read_first: Vec<usize>,
}

/// Finds the roomiest way to lay a menu's options out.
struct Arranger<'a> {
    tiler: Tiler<'a>,
    columns: i32,
    whole: Vec<Tile>,
    /// Which options keep a whole tile in a grid.
    keeps_row: Vec<bool>,
    bearing: Bearing,
}

impl Arranger<'_> {
    fn list(&self, gap: i32) -> Vec<Band> {
        self.whole.iter().map(|tile| Band::of(tile.clone(), gap)).collect()
    }

    /// So many across, but fewer where a label would be cut.
    fn grid(&self, most: i32) -> Vec<Band> {
        let mut bands: Vec<Band> = Vec::new();
        for whole in &self.whole {
            let small = |across: i32| self.tiler.small(whole.place, self.columns / across);
            let most = if self.keeps_row[whole.place] { 1 } else { most };
            let across = (2..=most).rfind(|&across| small(across).has_whole_label).unwrap_or(1);
            if self.keeps_row[whole.place] || across == 1 && whole.rows.len() as i32 <= tile::ROWS {
                bands.push(Band::of(whole.clone(), 0));
                continue;
            }
            let has_place =
                |it: &&mut Band| it.across <= across && it.tiles.len() < it.across as usize;
            match bands.last_mut().filter(has_place) {
                Some(band) => band.tiles.push(small(band.across)),
                None => bands.push(Band { tiles: vec![small(across)], across, rows: tile::ROWS }),
            }
        }
        bands
    }

    /// A fight's options and a card's are seldom read in the pane, so no rows are kept for them.
    fn pane_rows(&self, bands: &[Band]) -> i32 {
        if self.tiler.is_table || self.bearing == Bearing::Explains {
            return 0;
        }
        let cut = tiles(bands).filter(|tile| !tile.is_whole);
        let rows =
            cut.map(|it| wrap(&self.tiler.in_full(it.place).to_string(), self.columns - 2).len());
        (rows.max().unwrap_or(0) as i32).min(PANE_ROWS)
    }

    fn pages(&self, room: Room) -> Vec<Vec<Band>> {
        let fits = |bands: &[Band], rows: i32| height(bands) + self.pane_rows(bands) <= rows;
        let has_list = self.bearing != Bearing::Explains;
        // A scene that is read with the options, and a fight, are worth more than a whole list.
        let keeps_picture = self.tiler.is_table || self.bearing >= Bearing::Previews;
        let lists = [(1, room.ample), (0, if keeps_picture { room.ample } else { room.tight })];
        let lists =
            lists.into_iter().filter(|_| has_list).map(|(gap, rows)| (self.list(gap), rows));
        if let Some((bands, _)) = lists.into_iter().find(|(bands, rows)| fits(bands, *rows)) {
            return vec![bands];
        }
        let most = if self.tiler.is_table { 4 } else { 3 };
        let grids = Vec::from_iter((1..=most).map(|across| self.grid(across)));
        let rooms =
            [room.fair, room.tight, room.most].into_iter().skip(usize::from(!keeps_picture));
        let mut tried = rooms.flat_map(|rows| grids.iter().map(move |bands| (bands, rows)));
        match tried.find(|(bands, rows)| fits(bands, *rows)) {
            Some((bands, _)) => vec![bands.clone()],
            None => {
                let bands = grids.into_iter().min_by_key(|it| height(it)).unwrap_or_default();
                let rows = room.most - self.pane_rows(&bands);
                paged(bands, rows)
            }
        }
    }
}

/// Pages of so many rows, the pager's among them.
fn paged(bands: Vec<Band>, rows: i32) -> Vec<Vec<Band>> {
    let rows = if height(&bands) <= rows { rows } else { (rows - tile::ROWS).max(2 * tile::ROWS) };
    let mut pages: Vec<Vec<Band>> = Vec::new();
    for mut band in bands {
        if band.rows > rows {
            band.rows = rows;
            band.tiles.iter_mut().for_each(|tile| tile.is_whole = false);
        }
        match pages.last_mut().filter(|page| height(page) + band.rows <= rows) {
            Some(page) => page.push(band),
            None => pages.push(vec![band]),
        }
    }
    pages
}

impl Menu {
    pub fn new(model: &Model, scene: &Stack<'_>, columns: i32, room: Room) -> Self {
        let (state, selected) = model.shown();
        let (prompt, question) = (&state.prompt, wrap(&state.prompt.text, columns - 4));
        let Input::Menu(choices) = &prompt.input else {
            return Self { question, rows: pad::rows(prompt, columns), ..Self::default() };
        };
        let [ample, fair, tight, most] =
            [room.ample, room.fair, room.tight, room.most].map(|rows| rows - question.len() as i32);
        let is_table = matches!(model.shown_scene(), Scene::Arena(_)) && table::suits(prompt);
        let tiler = Tiler { look: Look::new(model, MenuShape::default()), choices, is_table };
        let arranger = Arranger {
            whole: (0..choices.len()).map(|place| tiler.whole(place, columns)).collect(),
            keeps_row: Vec::from_iter(
                choices.iter().map(|it| is_table && table::needs_row(prompt, it)),
            ),
            tiler,
            columns,
            bearing: scene.bearing,
        };
        let pages = match model.shown_scene() {
            Scene::Title(view) if view.is_asked_by(prompt) => {
                let spaced = title::bands(&arranger.tiler, view, columns, 1);
                let gap = i32::from(height(&spaced) <= ample);
                paged(title::bands(&arranger.tiler, view, columns, gap), most)
            }
            _ => arranger.pages(Room { ample, fair, tight, most }),
        };
        let all = pages.concat();
        let is_cut = |place: usize| tiles(&all).any(|it| it.place == place && !it.is_whole);
        let has_preview = |place: usize| {
            scene.bearing >= Bearing::Previews && !WAYS_ROUND.contains(&choices[place].id.as_str())
        };
        let places = (0..choices.len()).filter(|place| *place != selected);
        let mut pane = match is_cut(selected) && !scene.has_card {
            true => flow(&arranger.tiler.in_full(selected), columns - 2),
            false => Lines::new(),
        };
        let pager = if pages.len() > 1 { tile::ROWS } else { 0 };
        let rows = pages.iter().map(|page| height(page)).max().unwrap_or(0) + pager;
        let longest = (most - rows).max(0) + 2 * PANE_ROWS;
        let is_pane_cut = pane.len() as i32 > longest;
        pane.truncate(longest as usize);
        Self {
            question,
            pane,
            is_pane_cut,
            usual_pane_rows: arranger.pane_rows(&all),
            read_first: places.filter(|&place| is_cut(place) || has_preview(place)).collect(),
            pages,
            rows,
        }
    }

    pub fn height(&self) -> i32 {
        (self.question.len() + self.pane.len()) as i32 + self.rows
    }

    /// A height that does not depend on the highlight.
    pub fn usual_height(&self) -> i32 {
        self.question.len() as i32 + self.usual_pane_rows + self.rows
    }

    pub fn is_read_first(&self, place: usize) -> bool {
        self.read_first.contains(&place)
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Area, model: &Model) {
        let look = Look::new(model, MenuShape::default());
        let (above, options) = area.split_top(area.height - self.rows);
        let (question, pane) = above.split_top(self.question.len() as i32);
        canvas.fill(question.row(0), "─", look.ink(look.hue.style()));
        for (row, words) in (0..).zip(&self.question) {
            let edge = canvas.caption(question.row(row).inset(1, 0), span(words, look.ink(BOLD)));
            if self.question.len() == 1 {
                legend(canvas, edge, &look);
            }
        }
        lines::write(canvas, pane.inset(1, 0), self.pane.iter().map(|row| look.inked(row)));
        if self.is_pane_cut {
            canvas.caption_right(pane.last_row(), span("▼ more in details", Hue::Gold.bold()));
            canvas.target(pane, Target::Details);
        }
        let has_highlight = |page: &Vec<Band>| tiles(page).any(|it| it.place == look.selected);
        let number = self.pages.iter().position(has_highlight).unwrap_or(0);
        let Some(page) = self.pages.get(number) else {
            return pad::draw(canvas, options, model, &look);
        };
        let mut free = options;
        for band in page {
            let own: Area;
            (own, free) = free.split_top(band.rows);
            for (index, tile) in (0..).zip(&band.tiles) {
                let cell = own.column(index, band.across);
                let text = cell.split_left(cell.width - i32::from(!tile.is_whole)).0;
                lines::write(canvas, cell.row(0), tile.rows.iter().map(|row| look.inked(row)));
                lines::write(
                    canvas,
                    text.split_top(1).1,
                    tile.rows[1..].iter().map(|it| look.inked(it)),
                );
                canvas.target(cell, Target::Choice(tile.place));
            }
        }
        if self.pages.len() > 1 {
            self.pager(canvas, options.split_top(options.height - tile::ROWS).1, number, model);
        }
    }

    /// Turns to a page by highlighting its first option.
    fn pager(&self, canvas: &mut Canvas, area: Area, number: usize, model: &Model) {
        let (count, choices) = (self.pages.len(), model.shown().0.prompt.choices());
        canvas.fill(area.row(0).inset(1, 0), "╌", FAINT);
        canvas.centre(area.row(1), span(format!("{} of {count}", number + 1), FAINT));
        for (side, words, step) in [(0, "◀ earlier", count - 1), (1, "more options ▶", 1)] {
            let (half, words) = (area.column(side, 2), span(words, Hue::Gold.bold()));
            let row = half.row(1).inset(1, 0);
            _ = if side == 0 { canvas.line(row, words) } else { canvas.right(row, words) };
            let places = tiles(&self.pages[(number + step) % count]).map(|tile| tile.place);
            let first = places.min_by_key(|&place| !choices[place].is_available());
            first.into_iter().for_each(|place| canvas.target(half, Target::Highlight(place)));
        }
    }
}

fn legend(canvas: &mut Canvas, edge: Area, look: &Look<'_>) {
    let words = if look.coach.has_column { "★ best" } else { "★ the coach's pick" };
    if look.coach.hint.is_some() && width(words) + 3 <= edge.width {
        canvas.caption_right(edge, span(words, Hue::Teal.style()));
    }
}
