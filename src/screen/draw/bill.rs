//! Between the gauntlet's fights: the next foe and its moves, what the player carries, and the
//! foes to come.

use ratatui::text::{Line, Span};

use super::art;
use crate::games::duel::gauntlet::GauntletView;
use crate::games::duel::{FighterView, Preview, Side};
use crate::screen::area::Area;
use crate::screen::canvas::{Canvas, flow, span};
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};
use crate::screen::scene::{hue_of_foe, mark_span, rows_of};

/// In the smallest window.
pub const ROWS: i32 = 15;
const PORTRAIT_COLUMNS: i32 = 27;
/// With less beside it, the portrait gives way to the words.
const LEAST_TEXT_COLUMNS: i32 = 44;
const WIDEST: i32 = 110;

fn joined(
    parts: impl IntoIterator<Item = Vec<Span<'static>>>,
    between: &str,
) -> Vec<Span<'static>> {
    Vec::from_iter(parts).join(&span(between, FAINT))
}

fn figures(fighter: &FighterView) -> Vec<Span<'static>> {
    let health = vec![span(format!("{} health", fighter.max_health), BOLD)];
    joined([health].into_iter().chain(fighter.marks.iter().map(|mark| vec![mark_span(mark)])), ", ")
}

fn steps(steps: &[Vec<Preview>], hue: Hue) -> impl Iterator<Item = Line<'static>> {
    (1..).zip(steps).map(move |(number, step): (u32, _)| {
        let options = step.iter().map(|it| {
            vec![span(&it.name, hue.bold()), span(format!(" {}", it.effects.join(", ")), PLAIN)]
        });
        [vec![span(format!("{number} "), FAINT)], joined(options, " or ")].concat().into()
    })
}

pub fn foe_lines(view: &GauntletView, hue: Hue) -> Vec<Line<'static>> {
    let mut heading = figures(&view.monster);
    heading.extend((view.first == Side::Monster).then(|| span(", acts first", Hue::Red.bold())));
    let mut lines = Vec::from_iter([heading.into()].into_iter().chain(steps(&view.pattern, hue)));
    if !view.hurt_pattern.is_empty() {
        lines.push(span("Once hurt:", FAINT).into());
        lines.extend(steps(&view.hurt_pattern, hue));
    }
    lines
}

pub fn own_lines(view: &GauntletView) -> Vec<Line<'static>> {
    let power =
        span(format!(", power {}-{}. ", view.player.attack_min, view.player.attack_max), PLAIN);
    let carried = view.carried.iter().map(|attack| {
        let uses = attack.uses.map(|uses| span(format!(" x{uses}"), PLAIN));
        Vec::from_iter([span(&attack.name, Hue::Blue.bold())].into_iter().chain(uses))
    });
    let you =
        [vec![span("You: ", FAINT)], figures(&view.player), vec![power], joined(carried, ", ")];
    let later = joined(view.later().iter().map(|foe| vec![span(&foe.trick, PLAIN)]), ", ");
    let later = (!later.is_empty()).then(|| [vec![span("Then: ", FAINT)], later].concat().into());
    [you.concat().into()].into_iter().chain(later).collect()
}

fn flowed(lines: Vec<Line<'static>>, columns: i32) -> Vec<Line<'static>> {
    lines.iter().flat_map(|line| flow(line, columns)).collect()
}

fn write(canvas: &mut Canvas, area: Area, lines: Vec<Line<'static>>) {
    for (row, line) in (0..).zip(lines) {
        canvas.line(area.row(row), line);
    }
}

pub fn draw(canvas: &mut Canvas, area: Area, view: &GauntletView) {
    let (area, hue) = (area.centred(WIDEST, area.height), hue_of_foe(view));
    let own = flowed(own_lines(view), area.width - 2);
    let (poster, below) = area.split_top(area.height - own.len() as i32);
    let inside = canvas.panel(poster, hue.style(), false);
    let edge = canvas.caption_right(poster.inset(1, 0), span(&view.foe().trick, hue.style()));
    canvas.caption(edge, span(format!("Next: {}", view.monster.name), BOLD));
    let beside = inside.width - PORTRAIT_COLUMNS;
    let mut lines = flowed(foe_lines(view, hue), beside.max(LEAST_TEXT_COLUMNS));
    let mut text = inside;
    if beside >= LEAST_TEXT_COLUMNS && lines.len() as i32 <= inside.height {
        let stand;
        (stand, text) = inside.split_left(PORTRAIT_COLUMNS);
        let portrait = rows_of(&view.monster.portrait);
        art::portrait(canvas, stand.centred(stand.width, portrait.len() as i32), &portrait, hue);
    } else {
        lines = flowed(foe_lines(view, hue), inside.width);
    }
    write(canvas, text.centred(text.width, lines.len() as i32), lines);
    write(canvas, below.inset(1, 0), own);
}
