//! Where each part of the screen goes.

use ratatui::text::Line;

use super::area::Area;
use super::canvas::{line_width, width, wrap};
use super::draw::teaching;
use super::request::SessionState;
use super::scene::Scene;
use super::table;
use crate::engine::prompt::{Choice, Input, Prompt};

pub const SMALLEST: (u16, u16) = (80, 24);
/// A window that is too narrow for [`SMALLEST`] needs this, and has everything in one column.
pub const NARROWEST: (u16, u16) = (40, 30);
/// From this width the log has a column of its own.
const WIDE: i32 = 136;
/// Beyond this, parts would be too far apart to take in.
const LARGEST: (i32, i32) = (180, 44);
/// Longer lines are hard to read.
const LONGEST_LINE: i32 = 110;
/// The highlight, a number of two digits, and the gaps around them.
pub const MENU_MARGIN: i32 = 6;
pub const ODDS_COLUMNS: i32 = 8;
/// Enough for most rounds.
const FIGHT_LOG_ROWS: i32 = 4;

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub header: Area,
    /// Above the scene, for a lesson's teaching.
    pub banner: Area,
    pub scene: Area,
    pub log: Area,
    pub menu: Area,
    /// The log's place when it needs the menu's too.
    pub page: Area,
    pub footer: Area,
    pub shape: MenuShape,
    pub is_wide: bool,
    pub is_narrow: bool,
    /// The width of the log's text, beside its margin.
    pub text_columns: i32,
}

/// Choices run across each row, then down, then on to another page.
#[derive(Clone, Copy, Debug, Default)]
pub struct MenuShape {
    pub question_rows: i32,
    pub rows: i32,
    pub columns: i32,
    pub label_columns: i32,
    /// For the highlighted choice, where its line cannot hold all that there is to say.
    pub detail_rows: i32,
    /// Whether it is a ranch fight's table, and whether some of its choices share rows.
    pub is_table: bool,
    pub is_shared: bool,
    /// If it only names the choices that the scene explains, how many it has in a row.
    pub brief: Option<i32>,
}

/// The rows that a menu may take. A list says more than a grid, so it may take more from the log.
#[derive(Clone, Copy)]
struct Space {
    for_list: i32,
    for_grid: i32,
    /// The columns that would match the scene.
    across: Option<i32>,
}

/// What a menu says beside a choice.
pub fn detail(choice: &Choice) -> &str {
    choice.unavailable.as_ref().unwrap_or(&choice.detail)
}

/// The columns that a choice takes in a brief menu.
pub fn brief_width(choice: &Choice, beside: &Line<'_>) -> i32 {
    MENU_MARGIN + width(&choice.label) + line_width(beside) + line_width(beside).min(1)
}

impl MenuShape {
    /// The title's cards are its menu, which leaves the highlighted game's line and its records.
    const UNDER_CARDS: Self = Self {
        question_rows: 1,
        rows: 1,
        columns: 1,
        label_columns: 0,
        detail_rows: 1,
        is_table: false,
        is_shared: false,
        brief: None,
    };

    /// One row if that will do, and else a grid.
    fn brief(prompt: &Prompt, entries: &[(usize, Line<'_>)], columns: i32) -> Self {
        let question_rows = (wrap(&prompt.text, columns - 6).len() as i32).min(3);
        let (choices, count) = (prompt.choices(), entries.len() as i32);
        let widths = entries.iter().map(|(place, beside)| brief_width(&choices[*place], beside));
        let across = match widths.clone().sum::<i32>() <= columns {
            true => count.max(1),
            false => (columns / widths.max().unwrap_or(1)).max(1),
        };
        let rows = (count + across - 1) / across;
        let is_grid = rows > 1 && entries.len() == choices.len();
        let columns = if is_grid { across } else { 1 };
        Self { question_rows, rows, columns, brief: Some(across), ..Self::default() }
    }

    fn new(prompt: &Prompt, columns: i32, room: Space, shows_odds: bool) -> Self {
        let question_rows = (wrap(&prompt.text, columns - 6).len() as i32).min(3);
        let single = Self { question_rows, rows: 2, columns: 1, ..Self::default() };
        let Input::Menu(choices) = &prompt.input else { return single };
        let count = choices.len() as i32;
        let widest = |text: fn(&Choice) -> &str| choices.iter().map(|it| width(text(it))).max();
        let label_columns = widest(|choice| &choice.label).unwrap_or(0).min(36);
        let detail_columns = widest(detail).unwrap_or(0);
        let cell = MENU_MARGIN + label_columns + if shows_odds { ODDS_COLUMNS } else { 0 };
        let shape = |across: i32| {
            let is_cut = cell + 1 + detail_columns > columns / across;
            let detail_rows = i32::from(is_cut) * (1 + i32::from(detail_columns > columns - 4));
            let room = if across == 1 { room.for_list } else { room.for_grid };
            let most = (room - question_rows).max(3) - detail_rows;
            let rows = ((count + across - 1) / across).clamp(1, most);
            Self { rows, columns: across, label_columns, detail_rows, ..single }
        };
        let most = (columns / cell).clamp(1, 5);
        let tried =
            [1].into_iter().chain(room.across.filter(|across| *across <= most)).chain(2..=most);
        tried.map(shape).find(|shape| shape.capacity() >= count).unwrap_or(shape(most))
    }

    /// A row for each choice if so many rows are free, and else as few as can be.
    fn table(prompt: &Prompt, columns: i32, free: i32, shows_odds: bool) -> Self {
        let count = prompt.choices().len() as i32;
        let is_shared = 1 + count > free;
        let rows = if is_shared {
            table::shared_rows(prompt, columns, shows_odds).len() as i32
        } else {
            count
        };
        Self { question_rows: 1, rows, columns: 1, is_table: true, is_shared, ..Self::default() }
    }

    pub fn capacity(self) -> i32 {
        self.rows * self.columns
    }

    fn height(self) -> i32 {
        self.question_rows + self.rows + self.detail_rows
    }
}

impl Layout {
    pub fn new(size: (u16, u16), pictured: &Scene, state: &SessionState, shows_odds: bool) -> Self {
        let prompt = &state.prompt;
        let window = Area::new(0, 0, size.0.max(SMALLEST.0).into(), size.1.max(SMALLEST.1).into());
        let widest = window.width.min(LARGEST.0);
        let side_columns = if widest >= WIDE { widest * 2 / 5 } else { 0 };
        // The same in every scene, so that the log is wrapped only when the window changes.
        let text_columns =
            (if widest >= WIDE { side_columns - 6 } else { widest - 4 }).min(LONGEST_LINE);
        let is_title = matches!(pictured, Scene::Title(_));
        let is_wide = widest >= WIDE && !is_title;
        let whole =
            if is_title { window.centred(120, 32) } else { window.centred(LARGEST.0, LARGEST.1) };
        let (header, footer, body) = (whole.row(0), whole.last_row(), whole.inset(0, 1));
        let (banner, body) = body.split_top(teaching(&state.view, whole.width).len() as i32);
        let spare = (whole.height - banner.height - i32::from(SMALLEST.1)).max(0);
        let (stage, side) = body.split_left(whole.width - if is_wide { side_columns } else { 0 });
        let more_rows = match (is_title, is_wide) {
            (true, _) => spare * 3 / 4,
            (false, true) => (spare - 3).max(0),
            (false, false) => ((spare - 3) * 2 / 3).clamp(0, 9),
        };
        let (scene_rows, gap) = (pictured.rows() + more_rows, i32::from(spare >= 7));
        let below = stage.height - scene_rows - gap;
        let free = below - if is_wide { 0 } else { FIGHT_LOG_ROWS };
        let table = (matches!(pictured, Scene::Arena(_)) && table::suits(prompt))
            .then(|| MenuShape::table(prompt, stage.width, free, shows_odds))
            .filter(|table| table.height() <= below);
        // A tall table takes one row from the scene, and any more from the log.
        let given = i32::from(table.is_some_and(|table| table.height() > free));
        let (scene, lower) = stage.split_top(scene_rows - given);
        let lower = lower.split_top(gap).1;
        let log_rows = if is_wide { 0 } else { (lower.height - 6).clamp(1, 5 + spare / 8) };
        let across = pictured.choices_across();
        let beside_list = match pictured {
            Scene::Arena(_) => FIGHT_LOG_ROWS,
            _ if across.is_some() => log_rows,
            _ => 2,
        };
        let for_list = lower.height - log_rows.min(beside_list);
        let room = Space { for_list, for_grid: lower.height - log_rows, across };
        let brief = if let Scene::Climb(board) = pictured { board.brief_menu() } else { None };
        let brief = brief.map(|entries| MenuShape::brief(prompt, &entries, stage.width));
        let cards = matches!(pictured, Scene::Title(view) if view.is_asked_by(prompt));
        let shape = table
            .or(cards.then_some(MenuShape::UNDER_CARDS))
            .or(brief.filter(|brief| brief.height() <= lower.height));
        let shape = shape.unwrap_or_else(|| MenuShape::new(prompt, stage.width, room, shows_odds));
        let (log, menu, page) = if is_wide {
            (side.inset(2, 1), lower, side.inset(2, 1))
        } else {
            let (log, menu) = lower.split_top(lower.height - shape.height());
            (log.inset(1, 0), menu, lower.split_top(lower.height - 1).0.inset(1, 0))
        };
        let is_narrow = false;
        Self {
            header,
            banner,
            scene,
            log,
            menu,
            page,
            footer,
            shape,
            is_wide,
            is_narrow,
            text_columns,
        }
    }

    /// Gives the page all but so many of the scene's rows.
    pub fn with_scene_of(self, rows: i32) -> Self {
        let (scene, given) = self.scene.split_top(rows);
        let page = Area {
            y: self.page.y - given.height,
            height: self.page.height + given.height,
            ..self.page
        };
        Self { scene, page, ..self }
    }

    /// The place of help, a review or a warning.
    pub fn overlay(&self) -> Area {
        let (Area { x, width, .. }, y) = (self.header, self.header.bottom());
        let body = Area::new(x, y, width, self.footer.y - y);
        if self.is_narrow { body } else { body.centred(100, 36) }
    }
}
