//! A ranch fight's menu as a table, which shows for every option what the round will do.

use std::ops::Range;

use super::brief::{self, Pieces, pieces_width};
use super::canvas::width;
use super::layout::MENU_MARGIN;
use crate::engine::prompt::{Choice, Prompt};

/// Room for " ★win in 5".
pub const ODDS_COLUMNS: i32 = 10;

pub fn suits(prompt: &Prompt) -> bool {
    prompt.choices().iter().any(|choice| brief::is_attack(choice) || brief::has_forecast(choice))
}

/// Whether a choice keeps a row to itself where others have to share.
pub fn needs_row(prompt: &Prompt, choice: &Choice) -> bool {
    let has_attacks = prompt.choices().iter().any(brief::is_attack);
    if has_attacks { brief::is_attack(choice) } else { choice.is_available() }
}

/// What a choice shows after its label in a shared row.
pub fn figures(choice: &Choice) -> Pieces {
    match choice.is_available() {
        true => [brief::stakes(choice), brief::reply(choice, i32::MAX)].concat(),
        false => Pieces::new(),
    }
}

/// The columns that a choice takes in a shared row.
pub fn shared_width(choice: &Choice, shows_odds: bool) -> i32 {
    let odds = if shows_odds && choice.is_available() { ODDS_COLUMNS } else { 0 };
    MENU_MARGIN + width(&choice.label) + odds + pieces_width(&figures(choice))
}

/// The places of the choices in each row, when those that can share one do.
pub fn shared_rows(prompt: &Prompt, columns: i32, shows_odds: bool) -> Vec<Range<usize>> {
    let (mut rows, mut free): (Vec<Range<usize>>, i32) = (Vec::new(), 0);
    for (place, choice) in prompt.choices().iter().enumerate() {
        let taken =
            if needs_row(prompt, choice) { columns } else { shared_width(choice, shows_odds) };
        match rows.last_mut().filter(|_| taken <= free) {
            Some(row) => row.end += 1,
            None => {
                rows.push(place..place + 1);
                free = columns;
            }
        }
        free -= taken;
    }
    rows
}
