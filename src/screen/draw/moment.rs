//! A level-up, an evolution or a hatching.

use std::f64::consts::TAU;

use super::{art, lettering, scenery};
use crate::screen::area::Area;
use crate::screen::canvas::Canvas;
use crate::screen::palette::Hue;
use crate::screen::scene::Moment;

/// The part of the animation in which the old shape and the new one take turns.
const FLICKER: f64 = 0.6;

pub fn draw(canvas: &mut Canvas, area: Area, moment: &Moment, progress: f64) {
    let (air, floor) = area.split_top(area.height - 1);
    let (stage, words) = air.centred(96, air.height).split_left(air.width.min(96) * 2 / 5);
    scenery::stars(canvas, air.split_top(air.height - 10).0, moment.hue);
    scenery::ground(canvas, floor, moment.hue);
    figure(canvas, stage, moment, progress);
    if is_revealed(moment, progress) {
        let text_rows = moment.lines.len() as i32;
        let word_rows = if text_rows <= 3 { 5 } else { lettering::ROWS };
        let (word, text) =
            words.centred(words.width, word_rows + 1 + text_rows).split_top(word_rows);
        canvas.fill(word, " ", moment.hue.style());
        lettering::draw(canvas, word, &moment.word, moment.hue);
        for (row, line) in (1..).zip(&moment.lines) {
            canvas.centre(text.row(row), line.clone());
        }
    }
}

/// Whether the new shape has come to stay.
pub fn is_revealed(moment: &Moment, progress: f64) -> bool {
    moment.former.is_none() || progress >= FLICKER
}

pub fn figure(canvas: &mut Canvas, stage: Area, moment: &Moment, progress: f64) {
    sparks(canvas, stage.split_top(stage.height - 10).1, progress);
    match moment.former.as_ref().filter(|_| !is_revealed(moment, progress)) {
        // The turns come quicker as the change nears.
        Some(former) => {
            let is_old = (progress * progress * 25.0) as i32 % 2 == 0;
            art::portrait(canvas, stage, if is_old { former } else { &moment.portrait }, Hue::Grey);
        }
        None => art::portrait(canvas, stage, &moment.portrait, moment.hue),
    }
}

/// Rings of sparks that fly out from behind the portrait, and hang there.
fn sparks(canvas: &mut Canvas, area: Area, progress: f64) {
    const HUES: [Hue; 4] = [Hue::Gold, Hue::Pink, Hue::Teal, Hue::Violet];
    for spark in 0..26 {
        let angle = TAU * f64::from(spark) / 26.0;
        let reach = progress.sqrt() * if spark % 2 == 0 { 0.47 } else { 0.38 };
        let place = |size: i32, along: f64| (f64::from(size) * (0.5 + along * reach)) as i32;
        let at = area.part(place(area.width, angle.cos()), place(area.height, angle.sin()), 1, 1);
        canvas.put(
            at,
            ["*", "·", "+", "·"][spark as usize % 4],
            HUES[spark as usize / 2 % 4].bold(),
        );
    }
}
