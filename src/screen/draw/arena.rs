//! A fight: two panels, two fighters, and what passes between them.

use ratatui::text::{Line, Span};

use super::{art, lettering, scenery};
use crate::screen::area::Area;
use crate::screen::canvas::{Canvas, bar, line_width, share, span, width};
use crate::screen::palette::{BOLD, FAINT, Hue};
use crate::screen::scene::{Arena, Blow, FOE, Fighter, PLAYER, Setting};

pub fn draw(canvas: &mut Canvas, area: Area, arena: &Arena, blow: Option<&Blow>, progress: f64) {
    let panel_rows = 2 + arena.fighters.iter().map(panel_lines).max().unwrap_or(0);
    let (top, field) = area.split_top(panel_rows);
    let air = field.split_top(field.height - 1).0;
    let side_columns = (area.width * 2 / 5).min(44);
    let side_of = |area: Area, side: usize| {
        area.part(side as i32 * (area.width - side_columns), 0, side_columns, area.height)
    };
    scenery::draw(canvas, field, arena.setting, arena.verdict.is_none() && arena.threat.is_empty());
    for (side, fighter) in arena.fighters.iter().enumerate() {
        let suffered = blow.filter(|blow| blow.side == side);
        panel(canvas, side_of(top, side), fighter, suffered, progress);
        let forward = if side == PLAYER { 1 } else { -1 };
        // A tall portrait may stand in front of its panel's lower edge.
        let mut stand = side_of(Area { y: air.y - 1, height: air.height + 1, ..air }, side);
        stand.x += forward * sway(blow, side, progress);
        figure(canvas, stand, fighter, suffered, progress);
        tags(canvas, side_of(area.split_top(panel_rows - 1).1, side), fighter, side);
    }
    let between = top.inset(side_columns, 0);
    for (row, note) in (0..).zip(&arena.notes) {
        canvas.centre(between.row(row), note.clone());
    }
    let middle = air.inset(side_columns - 5, 0);
    match arena.verdict {
        Some((word, hue)) => lettering::draw(canvas, middle, word, hue),
        None if blow.is_none() => threat(canvas, field.inset(side_columns - 5, 0), arena),
        None => {}
    }
    // After the bubble, which reaches the ground when it is long.
    for (side, fighter) in arena.fighters.iter().enumerate() {
        bench(canvas, field.last_row().column(side as i32, 2).inset(1, 0), fighter, side);
    }
    if let Some(blow) = blow {
        let near = if blow.side == PLAYER { 0 } else { 2 };
        callout(canvas, middle.column(near, 3), blow, progress);
    }
}

fn bench(canvas: &mut Canvas, mut edge: Area, fighter: &Fighter, side: usize) {
    for reserve in fighter.bench.iter().cloned() {
        edge = match side {
            PLAYER => canvas.caption(edge, reserve),
            _ => canvas.caption_right(edge, reserve),
        };
    }
}

fn panel_lines(fighter: &Fighter) -> i32 {
    i32::from(fighter.health.is_some()) + fighter.facts.len() as i32
}

/// How many columns a fighter is thrown forward: the striker lunges, and the struck one shakes.
pub fn sway(blow: Option<&Blow>, side: usize, progress: f64) -> i32 {
    match blow {
        Some(Blow { change: 1.., .. }) | None => 0,
        Some(blow) if blow.side != side => (6.0 * (0.5 - progress).max(0.0)).round() as i32,
        Some(_) if progress < 0.6 => -((progress * 10.0) as i32 % 2),
        Some(_) => 0,
    }
}

/// Its health as a bar and a figure in so many columns, part of the way through a blow.
pub fn health_bar(
    fighter: &Fighter,
    blow: Option<&Blow>,
    progress: f64,
    columns: i32,
) -> Vec<Span<'static>> {
    let Some((health, most)) = fighter.health else { return Vec::new() };
    let from = f64::from(blow.map_or(health, |blow| blow.health_before));
    let draining = (from + (f64::from(health) - from) * progress).round() as u32;
    let (kept, figure) = (share(draining.min(health), most), format!("{draining}/{most}"));
    let figure_columns = 2 * width(&most.to_string()) + 2;
    let mut line =
        bar(kept, share(draining, most) - kept, columns - figure_columns, Hue::of_share(kept));
    line.push(span(format!("{figure:>0$}", figure_columns as usize), BOLD));
    line
}

fn panel(canvas: &mut Canvas, area: Area, fighter: &Fighter, blow: Option<&Blow>, progress: f64) {
    let mut inside = canvas.panel(area, fighter.hue.style(), false);
    let edge = canvas.caption_right(area.inset(1, 0), span(&fighter.rank, fighter.hue.style()));
    canvas.caption(edge, span(&fighter.name, BOLD));
    if fighter.health.is_some() {
        canvas.line(inside, health_bar(fighter, blow, progress, inside.width));
        inside = inside.split_top(1).1;
    }
    for (row, fact) in (0..).zip(&fighter.facts) {
        canvas.line(inside.row(row), fact.clone());
    }
}

/// On the panel's lower edge, and then in rows below it that keep clear of the middle.
fn tags(canvas: &mut Canvas, area: Area, fighter: &Fighter, side: usize) {
    let mut rows: Vec<Line<'_>> = Vec::new();
    for tag in fighter.tags.iter().filter(|tag| !tag.content.trim().is_empty()) {
        let room = area.width - if rows.len() > 1 { 7 } else { 4 };
        match rows.last_mut().filter(|row| line_width(row) + 1 + width(&tag.content) <= room) {
            Some(row) => row.extend([" ".into(), tag.clone()]),
            None => rows.push(tag.clone().into()),
        }
    }
    for (index, row) in (0..).zip(rows) {
        match (index, side) {
            (0, _) => canvas.caption(area.row(0).inset(1, 0), row),
            (_, PLAYER) => canvas.caption(area.row(index), row),
            _ => canvas.caption_right(area.row(index), row),
        };
    }
}

pub fn figure(
    canvas: &mut Canvas,
    area: Area,
    fighter: &Fighter,
    blow: Option<&Blow>,
    progress: f64,
) {
    if fighter.is_gone {
        return canvas.centre(area.last_row(), span(". o O  (  )", FAINT));
    }
    let hue = match blow.map(|blow| blow.change) {
        Some(change) if change < 0 && progress < 0.5 => Hue::Red,
        Some(1..) if progress < 0.5 => Hue::Green,
        _ if matches!(fighter.health, Some((0, _))) => Hue::Grey,
        _ => fighter.hue,
    };
    art::portrait(canvas, area, &fighter.portrait, hue);
}

/// A speech bubble that points at the foe.
fn threat(canvas: &mut Canvas, area: Area, arena: &Arena) {
    let (lines, hue) = (&arena.threat, arena.fighters[FOE].hue);
    let Some(widest) = lines.iter().map(line_width).max() else { return };
    let (columns, rows) = ((widest.max(6) + 4).min(area.width), lines.len() as i32 + 2);
    let bubble = area.part((area.width - columns) / 2, (area.height - 8).max(0), columns, rows);
    let inside = canvas.panel(bubble, hue.style(), false);
    if arena.setting != Setting::Yard {
        canvas.caption(bubble.inset(1, 0), span("next", hue.style()));
    }
    canvas.right(bubble.row(1), span("▶", hue.style()));
    for (row, line) in (0..).zip(lines) {
        canvas.centre(inside.row(row), line.clone());
    }
}

/// The size of a blow, rising beside whoever took it.
pub fn callout(canvas: &mut Canvas, area: Area, blow: &Blow, progress: f64) {
    let (text, hue) = match blow.change {
        0 => (" miss ".into(), Hue::Grey),
        change @ ..0 => (format!(" {change} "), Hue::Red),
        change => (format!(" +{change} "), Hue::Green),
    };
    canvas.centre(area.row(area.height - 4 - (progress * 2.9) as i32), span(text, hue.badge()));
}
