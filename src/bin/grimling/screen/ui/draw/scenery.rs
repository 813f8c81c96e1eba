//! Skies, floors and what stands on them.

use super::art;
use crate::screen::ui::area::Area;
use crate::screen::ui::canvas::Canvas;
use crate::screen::ui::palette::Hue;
use crate::screen::ui::scene::Setting;

const MOON: [&str; 3] = [" ▄█▀", "▐█▌", " ▀█▄"];
const FENCE: [&str; 2] = [r"_/\__/\__/\__/\_", "-||--||--||--||-"];
const WINDOW: [&str; 4] = ["╭───┬───╮", "│ · │  ·│", "├───┼───┤", "╰───┴───╯"];
const CANDLES: [&str; 3] = [r")   )   )", r"|___|___|", r"   _|_"];

/// A fixed scatter of numbers, so that the sky does not change between frames.
pub fn scatter(seed: i32) -> i32 {
    let mixed = (seed as u32).wrapping_add(1).wrapping_mul(0x9e37_79b9);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 12) as i32
}

pub fn stars(canvas: &mut Canvas, sky: Area, hue: Hue) {
    for star in 0..sky.width * sky.height / 45 {
        let at = sky.part(scatter(star) % sky.width, scatter(star + 999) % sky.height, 1, 1);
        canvas.put(at, if star % 5 == 0 { "+" } else { "·" }, hue.shade(2, 3));
    }
}

pub fn moon(canvas: &mut Canvas, place: Area) {
    let rows = if canvas.is_ascii { [" .-.", "( (", " `-'"] } else { MOON };
    art::picture(canvas, place, &rows, |_, _| Hue::Gold.shade(0, 3));
}

pub fn ground(canvas: &mut Canvas, row: Area, hue: Hue) {
    canvas.fill(row, "▀", hue.shade(2, 3));
}

/// All that is behind the fighters, down to the floor on the area's last row.
pub fn draw(canvas: &mut Canvas, area: Area, setting: Setting, is_middle_free: bool) {
    let (air, floor) = area.split_top(area.height - 1);
    let sky = air.split_top(air.height - 7).0;
    let (prop, prop_hue, floor_hue): (&[&str], Hue, Hue) = match setting {
        Setting::Yard => (&FENCE, Hue::Grey, Hue::Green),
        Setting::Room => (&WINDOW, Hue::Grey, Hue::Violet),
        Setting::Lair => (&CANDLES, Hue::Gold, Hue::Red),
    };
    stars(canvas, sky, if setting == Setting::Yard { Hue::Blue } else { floor_hue });
    if setting == Setting::Yard && sky.height >= 3 {
        moon(canvas, sky.centred(4, 3));
    }
    if is_middle_free {
        let wall = if setting == Setting::Room { air.split_top(air.height - 2).0 } else { air };
        art::picture(canvas, art::standing(wall, prop), prop, |_, _| prop_hue.style());
    }
    ground(canvas, floor, floor_hue);
}
