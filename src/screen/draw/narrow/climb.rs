//! The climb outside a fight on a narrow screen: one card at a time, and the whole map.

use ratatui::text::Line;

use super::lines::{packed, spread};
use super::ranch::{PORTRAIT_ROWS, herd, pictured, posed, roster, word};
use super::stack::{Bearing, Need, Stack};
use super::{ending, trail};
use crate::engine::prompt::Choice;
use crate::games::ranch::climb::ClimbView;
use crate::games::ranch::climb::view::{ChildView, SceneView};
use crate::screen::canvas::span;
use crate::screen::draw::climb::cards::{Face, price};
use crate::screen::draw::climb::map::{self, Map};
use crate::screen::draw::climb::{Kind, nest, path, words};
use crate::screen::draw::scenery;
use crate::screen::frame::Target;
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};
use crate::screen::scene::{Board, hue_of};

pub fn stack<'a>(stack: &mut Stack<'a>, board: &'a Board, selected: usize) {
    let (view, choice) = (&board.view, board.prompt.choices().get(selected));
    match board.kind() {
        Kind::Map => way(stack, board, choice),
        Kind::Cards => offers(stack, view, choice),
        Kind::Nest => winter(stack, board, choice),
        Kind::Upbringing => {
            stack.follow(Bearing::Explains, 17);
            let face = choice.and_then(nest::upbringing);
            stack.has_card = face.is_some();
            face.into_iter().for_each(|face| card(stack, face, ""));
            stack.facts([words::warden("Next warden", &view.warden)]);
        }
        Kind::End => ending::end(stack, board),
        Kind::Low => {
            match (view.taking.and_then(|place| view.cards.get(place)), &view.event) {
                (Some(taken), _) => card(stack, Face::of_card(taken, view), ""),
                (_, Some(it)) => trail::event(stack, view.stretch.element, &it.name, &it.text),
                _ if view.scene == SceneView::Tier => return ending::records(stack, view),
                _ => mountainside(stack, view),
            }
            team(stack, view);
        }
    }
}

fn team(stack: &mut Stack<'_>, view: &ClimbView) {
    stack.rows(Need::Vital, roster(&view.team, stack.columns));
    let relics = view.relics.iter().map(|it| span(format!("◆ {}", it.name), Hue::Violet.style()));
    stack.rows(Need::Ornament, packed(relics.map(Line::from), stack.columns));
}

pub fn mountainside<'a>(stack: &mut Stack<'a>, view: &'a ClimbView) {
    let hue = if view.team.is_empty() { Hue::Gold } else { hue_of(view.stretch.element) };
    stack.picture(PORTRAIT_ROWS + 1, move |canvas, area| {
        let air = scenery::meadow(canvas, area, hue);
        let land = if view.team.is_empty() { 0 } else { PORTRAIT_ROWS };
        scenery::mountain(canvas, air.split_top(air.height - land).0, hue);
        herd(canvas, air, &Vec::from_iter(view.team.iter().map(|one| &one.species)));
    });
    if view.team.is_empty() {
        word(stack, "CLIMB", hue);
    }
}

fn card(stack: &mut Stack<'_>, face: Face, price: &str) {
    pictured(stack, face.picture.0, face.picture.1);
    stack.heading(Need::Vital, &face.title, format!("{} {price}", face.sort).trim(), face.hue);
    stack.facts(face.text);
    stack.flavour(&face.flavour);
}

fn offers<'a>(stack: &mut Stack<'a>, view: &'a ClimbView, choice: Option<&Choice>) {
    stack.follow(Bearing::Explains, if view.scene == SceneView::Pedlar { 15 } else { 17 });
    match view.cards.iter().find(|it| choice.is_some_and(|choice| choice.id == it.option)) {
        Some(shown) => {
            stack.has_card = choice.is_some_and(Choice::is_available);
            card(stack, Face::of_card(shown, view), &price(shown));
        }
        None => mountainside(stack, view),
    }
    if view.scene == SceneView::Founder {
        stack.facts([words::warden("First warden", &view.warden)]);
    } else {
        stack.rows(Need::Fact, roster(&view.team, stack.columns));
    }
}

fn way<'a>(stack: &mut Stack<'a>, board: &'a Board, choice: Option<&'a Choice>) {
    let (view, hue) = (&board.view, hue_of(board.view.stretch.element));
    stack.follow(Bearing::Previews, Map::rows(&view.stretch) + 11);
    stack.picture(3, move |canvas, area| scenery::mountain(canvas, area, hue));
    stack.drawn(Need::Vital, Map::rows(&view.stretch), move |canvas, area| {
        let map = Map::new(area, &view.stretch, choice.and_then(path::lane), map::TIGHTEST);
        map.draw(canvas);
        for (place, lane) in board.prompt.choices().iter().map(path::lane).enumerate() {
            let spot = lane.map(|lane| map.place((view.stretch.taken.len(), lane)));
            spot.into_iter().for_each(|spot| canvas.target(spot, Target::Choice(place)));
        }
    });
    let legend = map::legend();
    let entries = legend.chunks(2).map(|pair| {
        Line::from(vec![pair[0].clone(), span(pair[1].content.trim_end(), pair[1].style)])
    });
    stack.rows(Need::Ornament, packed(entries, stack.columns));
    stack.drawn(Need::Vital, 1, move |canvas, row| scenery::ground(canvas, row, hue));
    team(stack, view);
    for foe in choice.and_then(|it| path::node(view, it)).iter().flat_map(|node| &node.foes) {
        stack.facts([words::rank(foe).into()].into_iter().chain(words::talents(foe)));
    }
    let mut warden = words::warden("Warden", &view.warden);
    warden.extend(view.warden.plan.iter().map(|[_, idea]| span(format!(" {idea}"), PLAIN)));
    stack.facts([warden]);
}

fn winter<'a>(stack: &mut Stack<'a>, board: &'a Board, choice: Option<&'a Choice>) {
    let (view, columns) = (&board.view, stack.columns);
    stack.follow(Bearing::Previews, 14);
    let Some(breeding) = &view.breeding else { return };
    let previewed = choice.and_then(|choice| choice.preview.get::<ChildView>());
    let Some(egg) = previewed.or(breeding.egg.as_ref()) else { return };
    let species = if egg.has_tree { &egg.child.species } else { &egg.young };
    posed(stack, species);
    let kind = format!("{} {}", egg.child.elements(), species.name);
    stack.heading(Need::Vital, "Their child", &kind, hue_of(species.element));
    let parents = [("mother ", egg.parents[0]), ("father ", egg.parents[1])].map(|(role, slot)| {
        let name =
            view.team.get(slot).map(|one| span(&one.name, hue_of(one.species.element).bold()));
        Line::from_iter([span(role, FAINT)].into_iter().chain(name))
    });
    let [mother, father] = parents;
    stack.rows(Need::Vital, spread(mother, father, columns));
    // The menu has the highlighted move already.
    stack.facts(nest::inheritance(&board.prompt, None, egg));
    stack.facts([words::warden("Next warden", &view.warden)]);
    let hatched = breeding.children.iter().map(|one| {
        let kind = format!(" {} {}", one.elements(), one.association);
        vec![span(format!("✓ {}", one.name), BOLD), span(kind, hue_of(one.species.element).style())]
            .into()
    });
    stack.rows(Need::Fact, packed(hatched, columns));
}
