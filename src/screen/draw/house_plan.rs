//! The haunted house as a floor plan, with all that the choice of a door turns on.

use crate::engine::section::Id;
use crate::engine::text::percent_to;
use crate::games::haunt::{GhostView, HauntView, HuntView, KeepsakeView, RoomView};
use crate::screen::area::Area;
use crate::screen::canvas::{Canvas, bar, clip, share, span, width, wrap};
use crate::screen::frame::Target;
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};
use crate::screen::scene::{ROOMS_ACROSS, hue_of_kind};

const BOSS_ROWS: i32 = 2;
const ROOM_ROWS: i32 = 4;
const KIND_ROWS: i32 = 4;
/// The plan's height in the smallest window.
pub const PLAN_ROWS: i32 = BOSS_ROWS + 2 * ROOM_ROWS + 1 + KIND_ROWS;

/// The boss, two rows of rooms with the hall between them, and what each kind of ghost is worth.
pub fn plan(canvas: &mut Canvas, area: Area, view: &HauntView, selected: Option<usize>) {
    let Some(hunt) = &view.hunt else { return };
    let room_rows = ((area.height - BOSS_ROWS - KIND_ROWS - 1) / 2).clamp(ROOM_ROWS, 7);
    let whole = area.centred(area.width, BOSS_ROWS + 2 * room_rows + 1 + KIND_ROWS);
    let (top, rest) = whole.split_top(BOSS_ROWS);
    let (house, legend) = rest.split_top(2 * room_rows + 1);
    boss(canvas, top.inset(1, 0), hunt);
    let first = selected.unwrap_or(0) / (2 * ROOMS_ACROSS) * 2 * ROOMS_ACROSS;
    for (place, room) in hunt.rooms.iter().enumerate().skip(first).take(2 * ROOMS_ACROSS) {
        let (floor, along) = ((place - first) / ROOMS_ACROSS, place % ROOMS_ACROSS);
        let wing = house.part(0, floor as i32 * (room_rows + 1), house.width, room_rows);
        let walls = wing.column(along as i32, ROOMS_ACROSS as i32);
        let inside = draw_walls(canvas, walls, place, hunt, selected == Some(place), floor == 0);
        draw_inside(canvas, inside, room, hunt);
        if selected.is_some() {
            canvas.target(walls, Target::Choice(place));
        }
    }
    hall(canvas, house.row(room_rows).inset(1, 0), view.name.as_deref().unwrap_or_default(), hunt);
    kinds(canvas, legend.inset(1, 0), hunt, selected.and_then(|place| hunt.rooms.get(place)));
}

fn boss(canvas: &mut Canvas, area: Area, hunt: &HuntView) {
    let name = hunt.final_boss.as_ref().map_or("The boss", |boss| &boss.name);
    let mut title = vec![span(format!(" {name} "), Hue::Red.badge())];
    title.push(span(format!(" {} health", hunt.boss_health), BOLD));
    if let Some(boss) = &hunt.final_boss {
        title.push(span(format!(", strikes for {}; {}", boss.damage, boss.habits()), PLAIN));
        canvas.paragraph(area.split_top(1).1.inset(1, 0), &boss.trick, Hue::Orange.bold());
    }
    canvas.line(area, title);
}

fn hall(canvas: &mut Canvas, area: Area, name: &str, hunt: &HuntView) {
    let held = hunt.keepsakes.iter().filter(|keepsake| keepsake.is_held());
    let held = held.map(|it| span(format!(" ✓{}", it.name), hue_for(&it.kind, hunt).bold()));
    let rest = canvas.right(area, Vec::from_iter(held));
    canvas.fill(rest, "· ", FAINT);
    let left = share(hunt.health, hunt.starting_health);
    let named = canvas.line(rest.split_left(24).0, span(format!("@ {name}"), Hue::Gold.bold()));
    let mut health = vec![span(" ", PLAIN)];
    health.extend(bar(left, 0.0, (area.width / 4).min(20), Hue::of_share(left)));
    health.push(span(format!(" {}/{} ", hunt.health, hunt.starting_health), BOLD));
    canvas.line(rest.split_left(named.x - rest.x).1, health);
}

pub fn hue_for(kind: &Id, hunt: &HuntView) -> Hue {
    hue_of_kind(hunt.place_of(kind))
}

pub fn may_hold(room: &RoomView, ghost: &GhostView) -> bool {
    match &room.ghost {
        Some(met) => met.kind == ghost.kind,
        None => room.may_hide.contains_key(&ghost.kind),
    }
}

pub fn odds(ghost: &GhostView) -> String {
    let [catch, struck] =
        [ghost.capture_chance.as_f64(), ghost.strike_chance].map(|it| percent_to(it, 0));
    format!("catch {catch} +{}, struck {struck} -{}", ghost.restores, ghost.damage)
}

/// A row for each kind. If they are too many, those behind the chosen door come first.
fn kinds(canvas: &mut Canvas, area: Area, hunt: &HuntView, chosen: Option<&RoomView>) {
    let may_be = |ghost: &GhostView| chosen.is_some_and(|room| may_hold(room, ghost));
    let mut kinds = Vec::from_iter(&hunt.kinds);
    if kinds.len() as i32 > area.height {
        kinds.sort_by_key(|ghost| !may_be(ghost));
    }
    let kind_columns = kinds.iter().map(|ghost| width(&ghost.kind)).max().unwrap_or(0) + 1;
    let odds_columns = kinds.iter().map(|ghost| width(&odds(ghost))).max().unwrap_or(0) + 1;
    for (row, ghost) in (0..).zip(kinds) {
        let (hue, ink) = (hue_for(&ghost.kind, hunt), if may_be(ghost) { PLAIN } else { FAINT });
        let (name, mut rest) = area.row(row).split_left(kind_columns);
        canvas.line(name, span(ghost.kind.as_str(), hue.style()));
        let keepsake = hunt.keepsake_of(&ghost.kind);
        // Where both do not fit, the menu has the odds once the ghost is met.
        if keepsake.is_none() || rest.width >= 2 * odds_columns {
            canvas.line(rest, span(odds(ghost), ink));
            rest = rest.split_left(odds_columns).1;
        }
        if let Some(KeepsakeView { name, effect, found, .. }) = keepsake {
            let name = span(format!("{}{name} ", if *found { "✓" } else { " " }), hue.bold());
            canvas.line(rest, vec![name, span(effect, ink)]);
        }
    }
}

/// A room's name is on its outer wall, and its clue on its door. Gives the floor within.
fn draw_walls(
    canvas: &mut Canvas,
    area: Area,
    place: usize,
    hunt: &HuntView,
    is_selected: bool,
    is_above_hall: bool,
) -> Area {
    let room = &hunt.rooms[place];
    let (hue, door) = match &room.ghost {
        _ if room.clear => (Hue::Green, "    ".into()),
        Some(ghost) => match hunt.keepsake_of(&ghost.kind).filter(|it| !it.found) {
            Some(prize) => (Hue::Red, clip(&format!(" !! {} ", prize.name), area.width - 4)),
            None => (Hue::Red, " !! ".into()),
        },
        None if hunt.bolted => (Hue::Grey, "×bolted×".into()),
        None => (Hue::Violet, clip(&room.clue, area.width - 4)),
    };
    let walls = if is_selected { Hue::Gold.bold() } else { hue.shade(2, 3) };
    let inside = canvas.panel(area, walls, is_selected);
    let (top, bottom) = (area.row(0), area.last_row());
    let (outer, inner) = if is_above_hall { (top, bottom) } else { (bottom, top) };
    canvas.centre(inner, span(format!("┤{door}├"), walls));
    let name = if room.clear || hue == Hue::Grey { FAINT } else { BOLD };
    let title = vec![span(format!("{} ", place + 1), walls), span(&room.name, name)];
    canvas.caption(outer.inset(1, 0), title);
    inside
}

fn draw_inside(canvas: &mut Canvas, mut area: Area, room: &RoomView, hunt: &HuntView) {
    // What a ghost would leave goes against the right wall, unless it is held already.
    let prize = |canvas: &mut Canvas, row: Area, kind: &Id| match hunt
        .keepsake_of(kind)
        .filter(|keepsake| !keepsake.found)
    {
        Some(it) => canvas.right(row, span(format!(" {}", it.name), hue_for(kind, hunt).bold())),
        None => row,
    };
    match &room.ghost {
        Some(ghost) if room.clear => {
            canvas.line(area, span(&ghost.name, FAINT));
            canvas.line(area.row(1), span(format!("✓ {}", room.mark()), Hue::Green.style()));
        }
        Some(ghost) => {
            canvas.line(area, span(&ghost.name, Hue::Red.bold()));
            canvas.line(area.row(1), span(room.mark(), Hue::Red.style()));
        }
        None if hunt.bolted => {}
        None => {
            let spare = area.height - room.may_hide.len() as i32;
            if spare >= wrap(&room.clue_text, area.width).len() as i32 {
                area = canvas.paragraph(area, &room.clue_text, PLAIN.italic());
            }
            for (row, (kind, chance)) in (0..).zip(&room.may_hide) {
                let rest = prize(canvas, area.row(row), kind);
                let ink = if *chance >= 0.5 { PLAIN } else { FAINT };
                canvas.line(rest, span(format!("{} {kind}", percent_to(*chance, 0)), ink));
            }
        }
    }
}
