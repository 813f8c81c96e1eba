//! Skies, floors and what stands on them.

use super::art;
use crate::stage::{Backdrop, Setting};
use crate::terminal::cells::{Area, Canvas, Hue};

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
    for star in 0..sky.width * sky.height / 32 {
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

/// A night sky, with far hills and a moon as there is room for them.
pub fn horizon(canvas: &mut Canvas, sky: Area) {
    const HILLS: [&str; 3] = [
        r"          /\                          _                 ",
        r"   _.-._ /  \/\          .-.      _.-' \    /\          ",
        r".-'     /      `-.__..--'   `-._.'      `--/  `-..__..--",
    ];
    let (heavens, hills) = sky.split_top(sky.height - if sky.height >= 3 { 3 } else { 0 });
    for (row, ridge) in (0..).zip(HILLS) {
        canvas.fill(hills.row(row), ridge, Hue::Grey.shade(2, 3));
    }
    stars(canvas, heavens, Hue::Blue);
    if heavens.height >= 3 {
        moon(canvas, heavens.centred(4, 3));
    }
}

/// A ridge that rises to a peak near the right, under the stars.
pub fn mountain(canvas: &mut Canvas, sky: Area, hue: Hue) {
    stars(canvas, sky, Hue::Blue);
    if sky.height < 3 {
        return;
    }
    if sky.height >= 6 {
        moon(canvas, sky.part(sky.width / 8, 0, 4, 3));
    }
    let peak = sky.width - 12;
    let (mut left, mut right) = (peak, peak + 1);
    for row in 0..sky.height {
        // The slope eases towards the foot.
        let run = |reach: i32| {
            reach * (2 * row) / (sky.height * sky.height) + scatter(row) % 2 * row.min(1)
        };
        let (ledge, shoulder) = (run(peak - sky.height), run(11 - sky.height).max(0));
        let inside = (left..right - 1).map(|x| match scatter(x * 31 + row) % 23 {
            _ if row <= sky.height / 4 => ['^', ' '][(x + row).rem_euclid(2) as usize],
            0 => '^',
            1 => '.',
            _ => ' ',
        });
        let rise = (0..ledge).map(|x| if scatter(x + row) % 5 == 0 { '.' } else { '_' });
        let ridge = format!(
            "{}/{}\\{}",
            String::from_iter(rise),
            String::from_iter(inside),
            "_".repeat(shoulder as usize)
        );
        let style = if row <= sky.height / 4 {
            Hue::Grey.shade(0, 3)
        } else {
            hue.shade(row as usize, sky.height as usize)
        };
        canvas.put(sky.part(left - ledge, row, sky.width, 1), &ridge, style);
        (left, right) = (left - ledge - 1, right + shoulder + 1);
    }
}

/// Draws the ground with tufts on it, and gives the air above.
pub fn meadow(canvas: &mut Canvas, area: Area, hue: Hue) -> Area {
    let (air, floor) = area.split_top(area.height - 1);
    ground(canvas, floor, hue);
    for tuft in 0..air.width / 8 {
        let at = air.last_row().split_left(tuft * 8 + scatter(tuft) % 6).1;
        canvas.put(at, [",", ".,", ".", ",."][scatter(tuft + 7) as usize % 4], hue.shade(2, 3));
    }
    air
}

/// All that is behind the fighters, down to the floor on the area's last row.
pub fn draw(canvas: &mut Canvas, area: Area, backdrop: &Backdrop, is_middle_free: bool) {
    let (hue, air) = (Hue::from(backdrop.theme), area.split_top(area.height - 1).0);
    let sky = air.split_top(air.height - 7).0;
    let (prop, prop_hue, floor): (&[&str], Hue, Area) = match backdrop.setting {
        Setting::Yard => (&FENCE, Hue::Grey, air),
        Setting::Room => (&WINDOW, Hue::Grey, air.split_top(air.height - 2).0),
        Setting::Lair => (&CANDLES, Hue::Gold, air),
        Setting::Wilds | Setting::Mountain => (&[], hue, air),
    };
    match backdrop.setting {
        Setting::Room | Setting::Lair => stars(canvas, sky, hue),
        Setting::Yard | Setting::Wilds => horizon(canvas, sky),
        Setting::Mountain => mountain(canvas, sky, hue),
    }
    match backdrop.setting {
        Setting::Room | Setting::Lair => ground(canvas, area.last_row(), hue),
        _ => _ = meadow(canvas, area, hue),
    }
    if is_middle_free {
        art::picture(canvas, art::standing(floor, prop), prop, |_, _| prop_hue.style());
    }
}
