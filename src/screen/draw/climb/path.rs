//! Choosing the way: the map, the warden above it, what lies ahead, and the team.

use ratatui::text::Line;

use super::map::{self, Map};
use super::{Pointer, camp, cards, flowed, words, write};
use crate::engine::prompt::Choice;
use crate::engine::text::capitalised;
use crate::games::ranch::climb::view::{NodeView, WayPreview};
use crate::games::ranch::climb::{ClimbView, Stop};
use crate::screen::area::Area;
use crate::screen::canvas::{Canvas, span};
use crate::screen::draw::ranch::{PORTRAIT_COLUMNS, page, portrait};
use crate::screen::draw::{art, scenery};
use crate::screen::frame::Target;
use crate::screen::layout::detail;
use crate::screen::palette::{Hue, PLAIN};
use crate::screen::scene::hue_of;

const WARDEN_COLUMNS: i32 = 20;
const TEAM_COLUMNS: i32 = 34;

const SIGNPOST: [&str; 4] = [r" ___|___", r"<___?___|", r"    |", r" ._,|,_."];

pub fn lane(choice: &Choice) -> Option<usize> {
    choice.preview.get::<WayPreview>().map(|way| way.lane)
}

/// The stop that a choice leads to.
pub fn node<'a>(view: &'a ClimbView, choice: &Choice) -> Option<&'a NodeView> {
    view.stretch.map.get(view.stretch.taken.len())?.get(lane(choice)?)
}

pub fn draw(canvas: &mut Canvas, area: Area, pointer: Pointer<'_>) {
    let (view, prompt) = (&pointer.board.view, &pointer.board.prompt);
    let (map_rows, hue) = (Map::rows(&view.stretch), hue_of(view.stretch.element));
    let spare = area.height - map_rows - 9;
    let (sky, rest) = area.split_top((spare - 3).max(0));
    let (land, rest) = rest.split_top(map_rows);
    let (ground, rest) = rest.split_top(1);
    scenery::mountain(canvas, sky, hue);
    let (chart, peak) = land.split_left(land.width - WARDEN_COLUMNS);
    let map = Map::new(chart, &view.stretch, pointer.choice().and_then(lane), map::TIGHT);
    map.draw(canvas);
    for (place, choice) in prompt.choices().iter().enumerate() {
        if let Some(lane) = lane(choice) {
            canvas.target(map.place((view.stretch.taken.len(), lane)), Target::Choice(place));
        }
    }
    canvas.centre(peak.row(0), span(&view.warden.name, Hue::Red.bold()));
    if let Some(ace) = view.warden.team.last() {
        portrait(canvas, peak.split_top(1).1, &ace.species);
    }
    scenery::ground(canvas, ground, hue);
    canvas.caption(ground.inset(1, 0), map::legend());
    let (plan, panels) = rest.split_top(if spare < 0 { 0 } else { 2 });
    let mut warden = words::warden("Warden", &view.warden);
    warden.extend(view.warden.plan.iter().map(|[_, idea]| span(format!(" {idea}"), PLAIN)));
    write(canvas, plan.inset(1, 0), ground, &[warden]);
    let (near, team) = panels.split_left(panels.width - TEAM_COLUMNS.max(panels.width * 2 / 5));
    pointer.choice().into_iter().for_each(|choice| ahead(canvas, near, view, choice));
    camp::roster(canvas, team, view);
}

/// What the highlighted choice holds.
fn ahead(canvas: &mut Canvas, area: Area, view: &ClimbView, choice: &Choice) {
    let node = node(view, choice);
    let foes = node.map_or(&[][..], |node| &node.foes);
    let keeper = choice.detail.split_once(": ").filter(|_| !foes.is_empty()).map_or("", |it| it.0);
    let mut inside =
        page(canvas, area, &choice.label, "", node.map_or(Hue::Grey, |it| map::hue(it.stop)));
    canvas.caption(area.last_row().inset(1, 0), span(keeper, PLAIN));
    let explained =
        foes.iter().flat_map(|foe| [vec![words::rank(foe).into()], words::talents(foe)]);
    let mut text: Vec<Line<'static>> = explained.flatten().collect();
    let fits =
        |text: &[Line<'_>], columns: i32| flowed(text, columns).len() as i32 <= inside.height;
    if foes.is_empty() {
        text = vec![span(capitalised(detail(choice)) + ".", PLAIN).into()];
        if let Some(node) = node {
            let (picture, rest) = inside.split_left(19);
            let rows: &[&str] = match node.stop {
                Stop::Rest => &camp::FIRE[1..],
                Stop::Pedlar => &cards::PEDLAR,
                _ => &SIGNPOST,
            };
            let rows = Vec::from_iter(rows.iter().map(|row| row.to_string()));
            art::portrait(canvas, picture, &rows, map::hue(node.stop));
            inside = rest.split_top((rest.height - 1) / 2).1;
        }
    } else if !fits(&text, inside.width) {
        // Every foe is named before any passive is explained.
        let named = foes.iter().map(|foe| {
            let traits =
                foe.traits.iter().map(|it| span(format!(" +{}", it.name), Hue::Pink.style()));
            Line::from_iter(words::rank(foe).into_iter().chain(traits))
        });
        let traits = foes.iter().flat_map(|foe| &foe.traits).map(words::a_trait);
        let abilities = foes.iter().flat_map(|foe| &foe.species.ability).map(words::ability);
        text = named.chain(traits).chain(abilities).collect();
    } else if inside.height >= 6 && fits(&text, inside.width - PORTRAIT_COLUMNS) {
        let (picture, rest) = inside.split_left(PORTRAIT_COLUMNS);
        portrait(canvas, picture, &foes[0].species);
        inside = rest;
    }
    write(canvas, inside, area.row(0), &text);
}
