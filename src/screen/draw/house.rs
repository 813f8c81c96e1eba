//! The haunted house from outside.

use super::{art, lettering, scenery};
use crate::screen::area::Area;
use crate::screen::canvas::Canvas;
use crate::screen::palette::Hue;

/// Each `#` is a window.
const HOUSE: [&str; 10] = [
    r"                  |",
    r"         _       /^\",
    r"  \ /   | |_____/ # \________/\",
    r"\_ Y    /\\\\\\/_____\\\\\\\/  \",
    r"  \| / /__\\\\\|     |\\\\\/ ## \",
    r"   |/   | ## ##| ### |## ##|    |",
    r" \ |    |______|_____|_____|____|",
    r"  \|    | ## ##| .-. |## ##| ## |",
    r"   |    | ## ##| | | |## ##| ## |",
    r"+-/ \+-+|______|_|_|_|_____|____|+-+-+",
];

pub fn outside(canvas: &mut Canvas, area: Area, won: Option<bool>) {
    let (air, floor) = area.split_top(area.height - 1);
    let scene = air.centred(96, air.height);
    // On a narrow screen the house stands alone.
    let (plot, words) = scene.split_left(if scene.width < 60 { scene.width } else { 42 });
    let (word, hue, windows) = match won {
        None => ("HAUNTED", Hue::Violet, Hue::Teal),
        Some(true) => ("WON", Hue::Gold, Hue::Gold),
        Some(false) => ("LOST", Hue::Red, Hue::Red),
    };
    scenery::stars(canvas, air.split_top(air.height - 6).0, Hue::Blue);
    scenery::moon(canvas, words.part(words.width - 9, (words.height - 10) / 2, 4, 3));
    scenery::ground(canvas, floor, if won == Some(true) { Hue::Green } else { Hue::Violet });
    let house = HOUSE.map(|row| row.replace('#', "█"));
    art::picture(canvas, art::standing(plot, &house), &house, |row, mark| match mark {
        '█' => windows.shade(0, 3),
        _ => Hue::Violet.shade(row, HOUSE.len()),
    });
    lettering::draw(canvas, words.split_top(words.height - 6).1, word, hue);
}
