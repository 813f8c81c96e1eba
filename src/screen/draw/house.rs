//! The haunted house, from outside and as a floor plan.

use super::{art, lettering, scenery};
use crate::engine::text::percent_to;
use crate::games::haunt::{HauntView, HuntView, RoomView};
use crate::screen::area::Area;
use crate::screen::canvas::{Canvas, bar, share, span};
use crate::screen::frame::Target;
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};
use crate::screen::scene::ROOMS_ACROSS;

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
    let (plot, words) = air.centred(96, air.height).split_left(42);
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

/// Two rows of rooms, with the hall between them and the boss's door at its end.
pub fn plan(canvas: &mut Canvas, area: Area, view: &HauntView, selected: Option<usize>) {
    let Some(hunt) = &view.hunt else { return };
    let room_rows = ((area.height - 1) / 2).min(8);
    let house = area.centred(area.width, 2 * room_rows + 1);
    let first = selected.unwrap_or(0) / (2 * ROOMS_ACROSS) * 2 * ROOMS_ACROSS;
    for (place, room) in hunt.rooms.iter().enumerate().skip(first).take(2 * ROOMS_ACROSS) {
        let (floor, along) = ((place - first) / ROOMS_ACROSS, place % ROOMS_ACROSS);
        let wing = house.part(0, floor as i32 * (room_rows + 1), house.width, room_rows);
        let walls = wing.column(along as i32, ROOMS_ACROSS as i32);
        draw_room(canvas, walls, place, room, selected == Some(place), floor == 0);
        if selected.is_some() {
            canvas.target(walls, Target::Choice(place));
        }
    }
    hall(canvas, house.row(room_rows).inset(1, 0), view.name.as_deref().unwrap_or_default(), hunt);
}

fn hall(canvas: &mut Canvas, area: Area, name: &str, hunt: &HuntView) {
    let boss = format!(" boss {} health ", hunt.boss_health);
    let rest = canvas.right(area, span(boss, Hue::Red.badge()));
    canvas.fill(rest, "· ", FAINT);
    let left = share(hunt.health, hunt.starting_health);
    let named = canvas.line(rest.split_left(24).0, span(format!("@ {name}"), Hue::Gold.bold()));
    let mut health = vec![span(" ", PLAIN)];
    health.extend(bar(left, 0.0, 20, Hue::of_share(left)));
    health.push(span(format!(" {}/{} ", hunt.health, hunt.starting_health), BOLD));
    canvas.line(rest.split_left(named.x - rest.x).1, health);
}

fn draw_room(
    canvas: &mut Canvas,
    area: Area,
    place: usize,
    room: &RoomView,
    is_selected: bool,
    is_above_hall: bool,
) {
    let (hue, door) = match &room.ghost {
        _ if room.clear => (Hue::Green, "┤    ├"),
        Some(_) => (Hue::Red, "┤ !! ├"),
        None => (Hue::Violet, "┤▒▒▒▒├"),
    };
    let walls = if is_selected { Hue::Gold.bold() } else { hue.shade(2, 3) };
    let inside = canvas.panel(area, walls, is_selected);
    canvas.centre(if is_above_hall { area.last_row() } else { area.row(0) }, span(door, walls));
    let name = if room.clear { FAINT } else { BOLD };
    let title = vec![span(format!("{} ", place + 1), walls), span(&room.name, name)];
    canvas.line(inside, title);
    let text = inside.split_top(1).1;
    match &room.ghost {
        Some(ghost) => {
            canvas.line(text, span(&ghost.name, if room.clear { FAINT } else { hue.bold() }));
            let tick = if room.clear { "✓ " } else { "" };
            canvas.line(text.row(1), span(format!("{tick}{}", room.mark()), hue.style()));
        }
        None => {
            let rest = canvas.paragraph(text, &room.clue_text, PLAIN.italic());
            for (row, (kind, chance)) in (0..).zip(&room.may_hide).filter(|_| text.height >= 4) {
                let share = format!("{kind} {}", percent_to(*chance, 0));
                canvas.line(rest.row(row), span(share, FAINT));
            }
        }
    }
}
