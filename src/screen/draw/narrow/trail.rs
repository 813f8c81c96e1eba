//! The regions and an expedition's path on a narrow screen.

use ratatui::text::{Line, Span};

use super::lines::{hanging, packed};
use super::ranch::{posed, roster};
use super::stack::{Bearing, Need, Stack};
use crate::engine::text::capitalised;
use crate::games::ranch::Element;
use crate::games::ranch::view::{RanchView, RegionView, StopView};
use crate::screen::canvas::span;
use crate::screen::draw::climb::words::note;
use crate::screen::draw::ranch::passives::Note;
use crate::screen::draw::ranch::{Pointer, trail};
use crate::screen::draw::scenery;
use crate::screen::palette::{FAINT, Hue, PLAIN};
use crate::screen::scene::hue_of;

fn landscape(stack: &mut Stack<'_>, element: Element) {
    stack.picture(6, move |canvas, area| {
        let air = scenery::meadow(canvas, area, hue_of(element));
        scenery::horizon(canvas, air.split_top(air.height - 5).0);
        scenery::landmark(canvas, air, element);
    });
}

pub fn regions(stack: &mut Stack<'_>, regions: &[RegionView], pointer: Pointer<'_>) {
    stack.follow(Bearing::Previews, 13);
    let chosen = regions.iter().position(|region| pointer.is_on(&region.id));
    let shown = chosen.or(regions.iter().rposition(|region| region.is_open)).unwrap_or(0);
    let Some(region) = regions.get(shown) else { return };
    landscape(stack, region.element);
    let kind = format!("{}, levels {}-{}", region.element, region.levels[0], region.levels[1]);
    stack.heading(Need::Vital, &region.name, &kind, hue_of(region.element));
    stack.text(Need::Fact, span(capitalised(&region.character), PLAIN.italic()));
    stack.facts(trail::warden(region).into_iter().map(Line::from));
}

/// A fork's stops in words.
fn fork(stops: &[StopView]) -> Line<'static> {
    let mut line: Vec<Span<'static>> = vec![span("→ ", FAINT)];
    for (text, hue) in stops.iter().map(trail::signpost) {
        line.extend((line.len() > 1).then(|| span("/", FAINT)));
        line.push(span(text, hue.style()));
    }
    line.extend(stops.is_empty().then(|| span("?", FAINT)));
    line.into()
}

pub fn path<'a>(stack: &mut Stack<'a>, view: &'a RanchView, pointer: Pointer<'a>) {
    let Some(trip) = &view.trip else { return };
    let (columns, here) = (stack.columns, trip.taken.len());
    let ahead = trip.path.get(here..).unwrap_or_default();
    let next = ahead.first().map_or(&[][..], Vec::as_slice);
    let has_traits =
        next.iter().any(|stop| !stop.traits.is_empty() && pointer.place(stop.id).is_some());
    stack.follow(if has_traits { Bearing::Previews } else { Bearing::Follows }, 13);
    let across = ((columns / trail::FORK_COLUMNS) as usize).min(ahead.len());
    let lanes = ahead[..across].iter().map(Vec::len).max().unwrap_or(0).max(1);
    stack.drawn(Need::Vital, lanes as i32, move |canvas, area| {
        trail::forks(canvas, area.inset(1, 0), trip, here..here + across, pointer);
    });
    stack.rows(Need::Aside, packed(ahead[..across].iter().map(|it| fork(it)), columns));
    stack.rows(Need::Fact, packed(ahead[across..].iter().map(|it| fork(it)), columns));
    let stop = next.iter().find(|it| pointer.is_on(it.id));
    match stop.and_then(|stop| stop.foe.as_ref()) {
        Some(foe) => posed(stack, foe),
        None => landscape(stack, trip.region.element),
    }
    stack.rows(Need::Vital, roster(&view.team, columns));
    for one in stop.iter().flat_map(|stop| &stop.traits) {
        stack.rows(Need::Vital, hanging(&Note::of_trait(one).line(), columns));
    }
    let plans = trip.plan.iter();
    stack.facts(
        plans.map(|it| note(format!("Warden's plan: {}.", it.name), Hue::Red.bold(), &it.idea)),
    );
    let keeps_up = if trip.keeps_up() { "; the warden keeps up with you" } else { "" };
    stack.facts([span(format!("{}{keeps_up}", capitalised(&trip.region.character)), FAINT).into()]);
}

pub fn event(stack: &mut Stack<'_>, element: Element, name: &str, story: &str) {
    landscape(stack, element);
    stack.heading(Need::Vital, name, "", Hue::Teal);
    stack.text(Need::Fact, span(story, PLAIN.italic()));
}
