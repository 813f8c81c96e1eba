//! A ranch fight's menu.

use ratatui::text::Span;

use super::menu::Menu;
use crate::engine::prompt::{Choice, Prompt};
use crate::screen::area::Area;
use crate::screen::brief::{self, Pieces, pieces_width};
use crate::screen::canvas::{Canvas, span, width};
use crate::screen::frame::Target;
use crate::screen::layout::MENU_MARGIN;
use crate::screen::palette::{FAINT, PLAIN};
use crate::screen::table::{self, ODDS_COLUMNS};

const DAMAGE: &str = "damage ";

/// The widths of the columns that the attacks line up in.
struct Columns {
    label: i32,
    kind: i32,
    cost: i32,
    hit: i32,
    /// Whether there is room to spell out the kind and the word "damage".
    is_roomy: bool,
}

impl Columns {
    fn new(choices: &[&Choice], room: i32) -> Self {
        let widest = |of: fn(&Choice) -> i32| choices.iter().map(|it| of(it)).max().unwrap_or(0);
        let cost = widest(|it| pieces_width(&brief::cost(it)));
        let hit = widest(|it| pieces_width(&brief::hit(it)));
        // Figures come first, then the labels, then the name of a changed move, then the kinds.
        let least = widest(|it| pieces_width(&[brief::stakes(it), brief::reply(it, 0)].concat()));
        let label = widest(|it| width(&it.label)).min((room - cost - hit - least).clamp(6, 24));
        let spare = room - label - cost - hit - widest(|it| pieces_width(&table::figures(it)));
        let words = widest(|it| i32::from(brief::is_attack(it)) * width(&brief::other_words(it)));
        let is_roomy = spare - words >= width("physical ") + width(DAMAGE);
        let kind = if is_roomy { width("physical ") } else { 4 * i32::from(spare >= 4) };
        Self { label, kind, cost, hit: hit + i32::from(is_roomy) * width(DAMAGE), is_roomy }
    }
}

impl Menu<'_> {
    /// Draws the table, and says whether the highlighted choice has more to say than was shown.
    pub(super) fn table(&self, canvas: &mut Canvas, area: Area, prompt: &Prompt) -> bool {
        let (choices, shows_odds) = (prompt.choices(), self.coach.has_column);
        let has_row = |choice: &&Choice| !self.shape.is_shared || table::needs_row(prompt, choice);
        let room = area.width - MENU_MARGIN - 1 - if shows_odds { ODDS_COLUMNS } else { 0 };
        let columns = Columns::new(&Vec::from_iter(choices.iter().filter(has_row)), room);
        let rows = match self.shape.is_shared {
            true => table::shared_rows(prompt, area.width, shows_odds),
            false => (0..choices.len()).map(|place| place..place + 1).collect(),
        };
        let mut is_cut = false;
        for (index, places) in (0..).zip(rows) {
            let mut free = area.row(index);
            for place in places {
                let (choice, mut cell) = (&choices[place], free);
                let is_whole = if has_row(&choice) {
                    self.row(canvas, cell, place, choice, &columns)
                } else {
                    (cell, free) = free.split_left(table::shared_width(choice, shows_odds));
                    let rest = self.label(canvas, cell, place, choice, width(&choice.label));
                    let rest = self.pieces(canvas, rest, table::figures(choice));
                    if shows_odds {
                        let odds = self.odds(&choice.id);
                        canvas.put(rest, odds.content.trim(), odds.style);
                    }
                    false
                };
                is_cut |= !is_whole && place == self.selected;
                canvas.target(cell, Target::Choice(place));
            }
        }
        is_cut
    }

    /// Draws a choice that has a row to itself, and says whether all of it fitted.
    fn row(
        &self,
        canvas: &mut Canvas,
        row: Area,
        place: usize,
        choice: &Choice,
        columns: &Columns,
    ) -> bool {
        let rest = self.label(canvas, row, place, choice, columns.label);
        let (odds, rest) = rest.split_left(if self.coach.has_column { ODDS_COLUMNS } else { 0 });
        canvas.right(odds, self.odds(&choice.id));
        let mut rest = rest.split_left(1).1;
        let mut figures = Pieces::new();
        if let Some(kind) = brief::kind(choice) {
            let (spot, after) = rest.split_left(columns.kind);
            canvas.put(spot.split_left(spot.width - 1).0, kind, FAINT);
            let (spot, after) = after.split_left(columns.cost);
            let cost = brief::cost(choice);
            self.pieces(canvas, spot.split_left(spot.width - pieces_width(&cost)).1, cost);
            let mut hit = brief::hit(choice);
            if columns.is_roomy && !hit.is_empty() {
                hit.insert(1, span(DAMAGE, PLAIN));
            }
            self.pieces(canvas, after, hit);
            rest = after.split_left(columns.hit).1;
            figures = if choice.is_available() { brief::stakes(choice) } else { figures };
        } else if brief::round(choice).is_some_and(|round| round.fells) {
            figures = brief::stakes(choice);
        }
        rest = self.pieces(canvas, rest, figures);
        let (reply, words) = (brief::reply(choice, rest.width), brief::other_words(choice));
        let reply_columns = pieces_width(&reply);
        let is_reply_whole = reply_columns == pieces_width(&brief::reply(choice, i32::MAX));
        let (middle, end) = rest.split_left(rest.width - reply_columns);
        self.pieces(canvas, end, reply);
        let middle = middle.split_left(middle.width - 1).0;
        let style = if choice.is_available() { self.ink(PLAIN) } else { FAINT };
        canvas.line(middle, span(&words, style));
        is_reply_whole && width(&words) <= middle.width
    }

    fn pieces(&self, canvas: &mut Canvas, area: Area, pieces: Pieces) -> Area {
        let put = |rest: Area, it: Span<'_>| canvas.put(rest, &it.content, self.ink(it.style));
        pieces.into_iter().fold(area, put)
    }
}
