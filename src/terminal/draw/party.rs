//! The player's own, in a strip under any scene but an arena.

use super::{entries, scenery};
use crate::stage::{Fighter, Scene};
use crate::terminal::cells::bars::thin_bar;
use crate::terminal::cells::text::{Line, span};
use crate::terminal::cells::{Area, BOLD, Canvas, FAINT, Hue, PLAIN};

const MEMBER_COLUMNS: i32 = 26;

pub fn rows(scene: &Scene, columns: i32) -> i32 {
    scene.party.len().div_ceil(across(columns)) as i32
}

fn across(columns: i32) -> usize {
    (columns / MEMBER_COLUMNS).max(1) as usize
}

pub fn draw(canvas: &mut Canvas, area: Area, scene: &Scene) {
    scenery::ground(canvas, area.row(0), scene.backdrop.theme.into());
    for (row, members) in (0..).zip(scene.party.chunks(across(area.width))) {
        for (index, one) in (0..).zip(members) {
            let place = area.row(row).column(index, members.len() as i32);
            canvas.caption(place, member(one, place.width, scene.party.len() == 1));
        }
    }
}

/// One that is alone has room for its chips.
fn member(one: &Fighter, columns: i32, is_alone: bool) -> Line {
    let mut line = vec![span(format!("{} ", one.name), if one.is_down() { FAINT } else { BOLD })];
    if let Some(health) = one.health {
        line.extend(thin_bar(
            health.share(),
            (columns - 22).clamp(3, 12),
            Hue::of_share(health.share()),
        ));
        let figure = if is_alone {
            format!(" {}/{}", health.value, health.max)
        } else {
            format!(" {}", health.value)
        };
        line.push(span(if one.is_down() { " out".into() } else { figure }, PLAIN));
    }
    line.extend(one.mp.map(|mp| span(format!(" {} MP", mp.value), Hue::Blue.style())));
    if is_alone && !one.chips.is_empty() {
        line.extend([span("  ", PLAIN)].into_iter().chain(entries::chips(&one.chips)));
    }
    line.into()
}
