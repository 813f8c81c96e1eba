//! The top of a narrow screen, which gives up its bars and the game's name to stay in one row.

use ratatui::text::Line;

use super::lines::{Lines, behind, gap, spread, without_bars};
use crate::screen::canvas::{flow, line_width, span};
use crate::screen::model::Model;
use crate::screen::palette::{Hue, PLAIN};
use crate::screen::scene::heading;

pub fn rows(model: &Model, columns: i32) -> Lines {
    if model.state.is_unsaved {
        let alarm = format!("{:^1$}", "! NOT SAVED: answers are not kept !", columns as usize);
        return vec![span(alarm, Hue::Red.badge()).into()];
    }
    let (game, hue, progress) = heading(&model.shown().0.view, columns - 2);
    if game.is_empty() {
        return Lines::new();
    }
    let name = span(format!(" {} ", game.trim_start_matches("The ")), hue.badge());
    let (bare, beside) = (without_bars(&progress), columns - name.width() as i32 - 2);
    match [&progress, &bare].into_iter().find(|it| line_width(it) <= beside) {
        Some(fitting) => spread(name.into(), fitting.clone(), columns - 1),
        None if line_width(&bare) < columns => {
            vec![Line::from_iter([gap(1, PLAIN)].into_iter().chain(bare.clone()))]
        }
        None => {
            let rows = behind(gap(1, PLAIN), gap(1, PLAIN), flow(&bare, beside));
            behind(name.clone(), gap(name.width() as i32, PLAIN), rows)
        }
    }
}
