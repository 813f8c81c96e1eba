//! The yard of the ranch, and the first choice of a monster.

use ratatui::text::{Line, Span};

use super::passives::{self, Note};
use super::{Pointer, portrait};
use crate::engine::text::count;
use crate::games::ranch::view::{EggView, RanchView, SpeciesView};
use crate::screen::area::Area;
use crate::screen::canvas::{Canvas, pips, span, width};
use crate::screen::draw::{art, lettering, scenery};
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};
use crate::screen::scene::{hue_of, rows_of};

const BARN: [&str; 8] = [
    r"       >-+->",
    r"     __..|..__",
    r"  .-'    _    '-.",
    r" /      |#|      \",
    r"/_________________\",
    r" | #  |\ /|\ /| # |",
    r" |    | X | X |   |",
    r"_|____|/_\|/_\|___|_",
];
const STALL_COLUMNS: i32 = 13;
const PEN_COLUMNS: i32 = 26;

pub fn barn(canvas: &mut Canvas, area: Area) {
    let rows = BARN.map(|row| row.replace('#', "█"));
    art::picture(canvas, art::standing(area, &rows), &rows, |row, mark| match mark {
        '█' => Hue::Gold.shade(0, 3),
        _ => Hue::Red.shade(row, BARN.len() + 3),
    });
}

pub fn opening(canvas: &mut Canvas, area: Area) {
    let air = scenery::meadow(canvas, area, Hue::Green);
    let (plot, words) = air.centred(96, air.height).split_left(30);
    scenery::stars(canvas, air.split_top(air.height - 7).0, Hue::Blue);
    barn(canvas, plot);
    lettering::draw(canvas, words.split_top(words.height - 8).1, "RANCH", Hue::Green);
}

pub fn starters(canvas: &mut Canvas, area: Area, starters: &[SpeciesView], pointer: Pointer<'_>) {
    let air = scenery::meadow(canvas, area, Hue::Green);
    let (above, stalls) = air.split_top(air.height - 7);
    let more_rows = if starters.iter().any(|species| species.ability.is_some()) { 2 } else { 0 };
    scenery::horizon(canvas, above.split_top(above.height - 3 - more_rows).0);
    // More than there are stalls for slide along with the highlight.
    let across = starters.len().min((stalls.width / STALL_COLUMNS).max(6) as usize);
    let chosen = starters.iter().position(|species| pointer.is_on(&species.id));
    let first = chosen.map_or(0, |place| (place + 1).saturating_sub(across));
    let more = starters.len() - first - across;
    if first > 0 {
        canvas.line(above.last_row().inset(1, 0), span(format!("← {first} more "), BOLD));
    }
    if more > 0 {
        canvas.caption_right(above.last_row(), span(format!("{more} more →"), BOLD));
    }
    for (index, species) in (0..).zip(&starters[first..first + across]) {
        let (stall, hue) = (stalls.column(index, across as i32), hue_of(species.element));
        let is_chosen = pointer.is_on(&species.id);
        let name =
            span(format!(" {} ", species.name), if is_chosen { hue.badge() } else { hue.bold() });
        canvas.centre(stall.row(0), name);
        canvas.centre(stall.row(1), span(if is_chosen { "▼" } else { "" }, hue.bold()));
        portrait(canvas, stall, species);
        pointer.link(canvas, stall, &species.id);
        if is_chosen {
            let words = above.part(2, above.height - 2 - more_rows, above.width - 4, 1 + more_rows);
            canvas.centre(words.row(0), span(&species.description, PLAIN.italic()));
            if let Some(ability) = &species.ability {
                let columns = width(&ability.name) + width(&ability.text) + 4;
                let place = words.split_top(1).1.centred(columns.min(110), more_rows);
                passives::draw(canvas, place, &[Note::ability(ability)]);
            }
        }
    }
}

pub fn yard(canvas: &mut Canvas, area: Area, view: &RanchView) {
    let air = scenery::meadow(canvas, area, Hue::Green);
    let (sky, low) = air.split_top(air.height - 9);
    scenery::horizon(canvas, sky);
    let pens = view.team.len().max(1) as i32 + i32::from(view.has_vacancy);
    let widths = view.team.iter().map(|monster| art::columns(&rows_of(&monster.species.portrait)));
    let tightest = pens * (widths.max().unwrap_or(0) + 2).max(20);
    let has_barn = low.width - tightest >= art::columns(&BARN);
    let barn_columns =
        if has_barn { (low.width - pens * PEN_COLUMNS).max(art::columns(&BARN)) } else { 0 };
    let (paddock, plot) = low.split_left(low.width - barn_columns);
    barn(canvas, plot);
    for (index, monster) in (0..).zip(&view.team) {
        let pen = paddock.column(index, pens);
        let label = pen.split_top((7 - monster.species.portrait.rows().count() as i32).max(0)).1;
        canvas.centre(label.row(0), span(&monster.name, BOLD));
        let rank = format!("L{}/{} {}", monster.level, monster.level_cap, monster.species.name);
        canvas.centre(label.row(1), span(rank, hue_of(monster.species.element).style()));
        portrait(canvas, pen, &monster.species);
    }
    if view.has_vacancy {
        let pen = paddock.column(pens - 1, pens);
        canvas.centre(pen.row(pen.height - 4), span("An empty place", Hue::Gold.bold()));
        canvas.centre(pen.row(pen.height - 3), span("see the stable", FAINT));
    }
    let edge = canvas.caption_right(area.last_row().inset(2, 0), wardens(view));
    canvas.caption(edge, eggs(view));
}

pub fn wardens(view: &RanchView) -> Line<'static> {
    let (word, done, all) = match view.rematches > 0 && view.wardens_beaten == view.wardens {
        true => ("rematches ", view.rematches_won, view.rematches),
        false => ("wardens ", view.wardens_beaten, view.wardens),
    };
    [vec![span(word, FAINT)], pips(done as u32, all as u32, Hue::Gold)].concat().into()
}

pub fn eggs(view: &RanchView) -> Line<'static> {
    let word = (!view.nest.is_empty()).then(|| span("eggs", FAINT));
    word.into_iter().chain(view.nest.iter().map(egg)).collect()
}

fn egg(egg: &EggView) -> Span<'static> {
    let due = if egg.wins_left == 0 { "ready".into() } else { count(egg.wins_left, "win") };
    span(format!(" {}: {due}", egg.element), hue_of(egg.element).style())
}
