//! One side's figures: its leader's bars, the tags under them, and its bench.

use super::blow::Blow;
use crate::engine::figures::Standing;
use crate::engine::text::{count, percent_to};
use crate::stage::{Fighter, Gauge, Side, Team};
use crate::terminal::cells::bars::{bar, thin_bar};
use crate::terminal::cells::text::{Line, Span, line_width, span, width};
use crate::terminal::cells::{Area, BOLD, Canvas, FAINT, Hue, PLAIN};
use crate::terminal::draw::entries;

pub fn rows(fighter: &Fighter) -> i32 {
    2 + i32::from(fighter.health.is_some())
        + i32::from(fighter.mp.is_some() || !fighter.notes.is_empty())
}

/// `after` is how the highlighted option would leave it.
pub fn draw(
    canvas: &mut Canvas,
    area: Area,
    fighter: &Fighter,
    blow: Option<Blow>,
    after: Option<&Standing>,
) {
    let mut inside = canvas.panel(area, Hue::from(fighter.picture.theme).style(), false);
    let edge = canvas.caption_right(area.inset(1, 0), entries::rank(fighter));
    canvas.caption(edge, span(&fighter.name, BOLD));
    if let Some(health) = fighter.health {
        let now = blow.map_or(health.value, |blow| blow.draining(health.value));
        let left = after.map_or(health.value, |after| after.health);
        let figure = changing(now, after.map(|after| after.health)) + &format!("/{}", health.max);
        let [now, kept] = [now, now.min(left)].map(|value| Gauge { value, ..health }.share());
        let rest = canvas.right(inside, span(format!(" {figure}"), BOLD));
        canvas.line(rest, bar(kept, now - kept, rest.width, Hue::of_share(kept)));
        inside = inside.split_top(1).1;
    }
    let mp = fighter.mp.into_iter().flat_map(|mp| {
        let figure = span(
            format!(" {} MP ", changing(mp.value, after.and_then(|after| after.mp))),
            Hue::Blue.style(),
        );
        [thin_bar(mp.share(), 4, Hue::Blue), vec![figure]].concat()
    });
    canvas.line(inside, Line::from_iter(mp.chain([span(fighter.notes.join(", "), FAINT)])));
}

/// "95→65", or "95".
fn changing(now: u32, after: Option<u32>) -> String {
    after.filter(|after| *after != now).map_or(now.to_string(), |after| format!("{now}→{after}"))
}

/// On the panel's lower edge, and then in rows below it that keep clear of the middle.
pub fn tags(canvas: &mut Canvas, area: Area, team: &Team, side: Side) {
    let relics = (!team.relics.is_empty()).then(|| {
        span(format!("◆{}", count(team.relics.len() as u64, "relic")), Hue::Violet.style())
    });
    let mut rows: Vec<Line> = Vec::new();
    for tag in team.leader().chips.iter().map(entries::chip).chain(relics) {
        let room = area.width - if rows.len() > 1 { 7 } else { 4 };
        match rows.last_mut().filter(|row| line_width(row) + 1 + width(&tag.content) <= room) {
            Some(row) => row.extend([span(" ", PLAIN), tag]),
            None => rows.push(tag.into()),
        }
    }
    for (index, row) in (0..).zip(rows) {
        match (index, side) {
            (0, _) => canvas.caption(area.row(0).inset(1, 0), row),
            (_, Side::Player) => canvas.caption(area.row(index), row),
            (_, Side::Foe) => canvas.caption_right(area.row(index), row),
        };
    }
}

pub fn bench(canvas: &mut Canvas, mut edge: Area, team: &Team, side: Side) {
    for reserve in team.bench() {
        let health: Span = match reserve.health.filter(|_| !reserve.is_down()) {
            Some(health) => span(
                format!(" {}", percent_to(health.share(), 0)),
                Hue::of_share(health.share()).style(),
            ),
            None => span(" out", FAINT),
        };
        let line = vec![span(&reserve.name, Hue::from(reserve.picture.theme).style()), health];
        edge = if side == Side::Player {
            canvas.caption(edge, line)
        } else {
            canvas.caption_right(edge, line)
        };
    }
}
