//! The team on the mountainside, at a rest or at an event, and the records before setting out.

use ratatui::text::{Line, Span};

use super::{words, write};
use crate::engine::text::count;
use crate::games::ranch::climb::ClimbView;
use crate::games::ranch::climb::view::{Passage, SceneView};
use crate::screen::area::Area;
use crate::screen::canvas::{Canvas, clip, span, width, wrap};
use crate::screen::draw::ranch::page;
use crate::screen::draw::{art, lettering, scenery};
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};
use crate::screen::scene::{EGG, hue_of, mirrored, rows_of};

pub const FIRE: [&str; 5] = [r"    (", r"   ) )", r"  ( ( )", r" ( )\ ))", r"=#=X=#=#="];

/// The team's health in a box, with the relics under it.
pub fn roster(canvas: &mut Canvas, area: Area, view: &ClimbView) {
    let inside = page(canvas, area, "Team", "", Hue::Grey);
    for (row, one) in (0..).zip(&view.team) {
        let (name, rest) = inside.row(row).split_left(10 + (inside.width - 30).clamp(0, 4));
        canvas.line(
            name.split_left(name.width - 1).0,
            span(&one.name, hue_of(one.species.element).bold()),
        );
        canvas.line(rest, [words::health(one, rest.width - 12), vec![words::mp(one)]].concat());
    }
    let relics = view.relics.iter().map(|it| format!("◆ {}", it.name));
    let relics = span(Vec::from_iter(relics).join(" "), Hue::Violet.style());
    let below = inside.split_top(view.team.len() as i32).1;
    write(canvas, below, area.last_row(), &[relics.into()][..view.relics.len().min(1)]);
}

/// The ground, with the team's health on it.
pub fn ground(canvas: &mut Canvas, row: Area, view: &ClimbView) {
    scenery::ground(canvas, row, hue_of(view.stretch.element));
    let (mut edge, each) = (row.inset(1, 0), (row.width - 2) / view.team.len().max(1) as i32);
    for one in &view.team {
        let name = clip(&one.name, (each - 18).max(1));
        let bar = (each - 16 - width(&name)).min(10);
        let name = span(name + " ", hue_of(one.species.element).bold());
        edge = canvas
            .caption(edge, [vec![name], words::health(one, bar), vec![words::mp(one)]].concat());
        edge = edge.split_left(1).1;
    }
}

pub fn mountainside(canvas: &mut Canvas, area: Area, view: &ClimbView) {
    let hue = hue_of(view.stretch.element);
    let air = scenery::meadow(canvas, area, hue);
    if view.team.is_empty() {
        scenery::mountain(canvas, air, Hue::Gold);
        let place = air.part(2, 0, 44, 7);
        canvas.fill(place.inset(0, 1), " ", PLAIN);
        return lettering::draw(canvas, place, "CLIMB", Hue::Gold);
    }
    let (sky, land) = air.split_top(air.height - 6);
    scenery::mountain(canvas, sky, hue);
    let has_hearth = matches!(view.scene, SceneView::Rest | SceneView::Breeding);
    let (herd, hearth) = land.split_left(land.width - if has_hearth { 14 } else { 0 });
    for (index, one) in (0..).zip(&view.team) {
        let hue = if one.health == 0 { Hue::Grey } else { hue_of(one.species.element) };
        let stand = herd.column(index, view.team.len().max(2) as i32);
        art::portrait(canvas, stand, &mirrored(&rows_of(&one.species.portrait)), hue);
    }
    let prop = if view.scene == SceneView::Rest { FIRE } else { EGG };
    art::picture(canvas, art::standing(hearth, &prop), &prop, |row, _| {
        [Hue::Gold, Hue::Orange][row / 3].shade(0, 3).bold()
    });
    ground(canvas, area.last_row(), view);
}

pub fn event(canvas: &mut Canvas, area: Area, view: &ClimbView, event: &Passage) {
    let hue = hue_of(view.stretch.element);
    let air = scenery::meadow(canvas, area, hue);
    let (land, words) = air.centred(104, air.height).split_left(26);
    scenery::stars(canvas, land.split_top(land.height - 6).0, hue);
    scenery::landmark(canvas, land, view.stretch.element);
    let frame = words.centred(words.width, wrap(&event.text, words.width - 4).len() as i32 + 2);
    let inside = page(canvas, frame, &event.name, "", Hue::Teal);
    write(canvas, inside, frame.last_row(), &[span(&event.text, PLAIN.italic()).into()]);
    ground(canvas, area.last_row(), view);
}

pub fn records(canvas: &mut Canvas, area: Area, view: &ClimbView) {
    let air = scenery::meadow(canvas, area, Hue::Gold);
    scenery::mountain(canvas, air, Hue::Gold);
    let figures = view
        .records
        .labelled()
        .flat_map(|(label, value)| [span(label, FAINT), span(format!(" {value}  "), BOLD)]);
    let frame = air.part(0, 0, 66, air.height.min(5 + view.past_runs.len() as i32));
    let inside = page(canvas, frame, "Records", "", Hue::Gold);
    let (top, past) = inside.split_top(3);
    write(canvas, top, Area::default(), &[Line::from_iter(figures)]);
    for (row, run) in (0..past.height).zip(view.past_runs.iter().rev()) {
        let score =
            format!(" {}{}", count(run.score, "point"), if run.coached { ", coached" } else { "" });
        let mark: Span<'_> =
            if run.won { span("▲ ", Hue::Gold.bold()) } else { span("× ", Hue::Red.style()) };
        let rest = canvas.right(past.row(row), span(score, FAINT));
        canvas.line(rest, vec![mark, span(&run.summary, PLAIN)]);
    }
}
