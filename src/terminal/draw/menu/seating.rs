//! Which row and columns each choice of a menu gets.

use super::figures;
use crate::engine::prompt::{Choice, Input, Role};
use crate::stage::Scene;
use crate::terminal::cells::text::{spans_width, width, wrap};
use crate::terminal::draw::focus::Focus;
use crate::terminal::draw::scenes;

/// The highlight, a number of two digits, and the gaps around them.
pub const MARGIN: i32 = 6;
/// Room for " ★win in 5".
pub const ODDS_COLUMNS: i32 = 10;
const WIDEST_LABEL: i32 = 36;
/// The rows that a crowded fight takes from its arena, so that every move keeps its figures.
const CROWDED: i32 = 2;
/// The mean length of details from which a menu is wordy.
const WORDY: i32 = 16;
/// With fewer columns, a row has no room for words beside its figures.
const ROOMY: i32 = 72;

#[derive(Clone, Copy, Debug)]
pub struct Seat {
    pub place: usize,
    pub x: i32,
    pub columns: i32,
    /// It has its row to itself.
    pub is_alone: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Seating {
    pub question_rows: i32,
    pub rows: Vec<Vec<Seat>>,
    /// How many of them are on show at once.
    pub window: i32,
    /// For the highlighted choice, where its seat cannot hold all that there is to say.
    pub detail_rows: i32,
    pub is_grid: bool,
}

/// What a menu says beside a choice.
pub fn detail(choice: &Choice) -> &str {
    choice.unavailable.as_ref().unwrap_or(&choice.detail)
}

struct Usher<'a> {
    /// Without those that the scene lists, and each with its place.
    choices: Vec<(usize, &'a Choice)>,
    columns: i32,
    odds_columns: i32,
}

impl Usher<'_> {
    /// A row for each that needs one, while the others share.
    fn rows(&self, needs_row: impl Fn(&Choice) -> bool) -> Vec<Vec<Seat>> {
        let (mut rows, mut x): (Vec<Vec<Seat>>, i32) = (Vec::new(), self.columns);
        for &(place, choice) in &self.choices {
            let odds = if choice.is_available() { self.odds_columns } else { 0 };
            let own =
                MARGIN + width(&choice.label) + odds + spans_width(&figures::in_brief(choice));
            let (is_alone, columns) =
                (needs_row(choice), if needs_row(choice) { self.columns } else { own });
            if x + columns > self.columns {
                rows.push(Vec::new());
                x = 0;
            }
            rows.last_mut()
                .into_iter()
                .for_each(|row| row.push(Seat { place, x, columns, is_alone }));
            x += columns;
        }
        rows
    }

    /// The fewest columns that need no more than so many rows, or else as many as fit.
    fn grid(&self, most_rows: i32) -> (Vec<Vec<Seat>>, i32) {
        let label = self.choices.iter().map(|(_, it)| width(&it.label)).max().unwrap_or(0);
        let most =
            (self.columns / (MARGIN + label.min(WIDEST_LABEL) + self.odds_columns)).clamp(1, 5);
        let across = (self.choices.len().div_ceil(most_rows.max(1) as usize) as i32).clamp(1, most);
        let columns = self.columns / across;
        let rows = self.choices.chunks(across as usize).map(|row| {
            let seat = |(index, &(place, _)): (i32, &(usize, &Choice))| Seat {
                place,
                x: index * columns,
                columns,
                is_alone: across == 1,
            };
            (0..).zip(row).map(seat).collect()
        });
        (rows.collect(), across)
    }
}

impl Seating {
    /// The menu takes the first of `room`'s heights if it can say enough in that, and never more than the second.
    pub fn new(focus: &Focus<'_>, scene: &Scene, columns: i32, room: [i32; 2]) -> Self {
        let question_rows = (wrap(&focus.prompt.text, columns - 6).len() as i32).min(3);
        let Input::Menu { choices } = &focus.prompt.input else {
            return Self { question_rows, window: 2, ..Self::default() };
        };
        let (listed, explained) = (scenes::listed(scene, columns), scenes::explained(scene));
        let is_explained =
            |choice: &Choice| explained.iter().any(|card| card.is_for(Some(&choice.id)));
        let seated = choices
            .iter()
            .enumerate()
            .filter(|(_, it)| !listed.iter().any(|card| card.is_for(Some(&it.id))));
        let odds_columns = if focus.coach.has_column { ODDS_COLUMNS } else { 0 };
        let usher = Usher { choices: seated.collect(), columns, odds_columns };
        let is_fight = choices.iter().any(figures::has_any);
        let label = usher.choices.iter().map(|(_, it)| width(&it.label)).max().unwrap_or(0);
        let seating = |(rows, across): (Vec<Vec<Seat>>, i32)| {
            let is_whole = |place: usize| {
                let seat = rows.iter().flatten().find(|seat| seat.place == place && seat.is_alone);
                seat.is_some()
                    && MARGIN + label + odds_columns + 1 + width(detail(&choices[place])) <= columns
            };
            let unsaid = choices
                .iter()
                .enumerate()
                .filter(|(place, it)| it.is_available() && !is_explained(it) && !is_whole(*place));
            let longest = unsaid.map(|(_, it)| width(&it.detail)).max().unwrap_or(0);
            // A fight keeps its rows for the round, and has the footer for the rest.
            let detail_rows = if is_fight && columns >= ROOMY {
                0
            } else {
                ((longest + columns - 5) / (columns - 4)).min(2)
            };
            Self {
                question_rows,
                window: rows.len() as i32,
                rows,
                detail_rows,
                is_grid: across > 1,
            }
        };
        let has_moves = choices.iter().any(|choice| choice.role == Some(Role::Move));
        let is_weighed = |choice: &Choice| {
            if has_moves { choice.role == Some(Role::Move) } else { choice.is_available() }
        };
        let roomy = seating((usher.rows(|choice| !is_explained(choice)), 1));
        let tight = seating((usher.rows(|choice| is_fight && is_weighed(choice)), 1));
        let [usual, most] = room.map(|rows| rows.max(question_rows + 2));
        // Options that are told apart only by their words are worth the scene's rows.
        let words: i32 = usher
            .choices
            .iter()
            .filter(|(_, it)| it.is_available())
            .map(|(_, it)| width(&it.detail))
            .sum();
        let is_wordy =
            !is_fight && explained.is_empty() && words > WORDY * usher.choices.len() as i32;
        if roomy.height() <= if is_wordy { most } else { usual } {
            roomy
        } else if tight.height() <= most + CROWDED && (is_fight || tight.window <= 1) {
            tight
        } else {
            let grid = seating(usher.grid(usual - question_rows - 1));
            Self { window: grid.window.min(most - question_rows - grid.detail_rows).max(1), ..grid }
        }
    }

    pub fn height(&self) -> i32 {
        self.question_rows + self.window + self.detail_rows
    }
}
