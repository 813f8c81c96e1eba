//! The map of the regions, an expedition's path, and what happens on it.

use std::ops::Range;

use ratatui::text::Span;

use super::passives::{self, Note};
use super::{PORTRAIT_COLUMNS, Pointer, page, portrait};
use crate::engine::text::{capitalised, whole_percent};
use crate::games::ranch::view::{RanchView, RegionView, StopKind, StopView, TripView};
use crate::screen::area::Area;
use crate::screen::canvas::{Canvas, clip, share, span, thin_bar, wrap};
use crate::screen::draw::{art, scenery};
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};
use crate::screen::scene::{hue_of, mirrored, rows_of};

/// The least width of a fork on the path: a junction, and "warden" or "fight 12".
pub const FORK_COLUMNS: i32 = 9;

pub fn regions(canvas: &mut Canvas, area: Area, regions: &[RegionView], pointer: Pointer<'_>) {
    let chosen = regions.iter().position(|region| pointer.is_on(&region.id));
    let shown = chosen.or(regions.iter().rposition(|region| region.is_open)).unwrap_or(0);
    let Some(region) = regions.get(shown) else { return };
    let hue = hue_of(region.element);
    let air = scenery::meadow(canvas, area, hue);
    let (road, land) = air.split_top(4);
    let across = (road.width / 11).min(regions.len() as i32);
    let first = shown / across as usize * across as usize;
    canvas.fill(road.row(1).inset(road.width / across / 2, 0), "╌", FAINT);
    for (index, stop) in (0..across).zip(&regions[first..]) {
        let (spot, hue) = (road.column(index, across), hue_of(stop.element));
        let (mark, style) = match (stop.is_beaten, stop.is_open) {
            _ if stop.is_rematch => ('★', hue.bold()),
            (true, _) => ('✓', hue.bold()),
            (false, true) => ('●', hue.bold()),
            (false, false) => ('○', FAINT),
        };
        let is_chosen = pointer.is_on(&stop.id);
        let text = if is_chosen { format!("[ {mark} ]") } else { format!(" {mark} ") };
        canvas.centre(spot.row(1), span(text, if is_chosen { hue.badge() } else { style }));
        canvas.centre(spot.row(2), span(format!("{}-{}", stop.levels[0], stop.levels[1]), style));
        pointer.link(canvas, spot, &stop.id);
    }
    scenery::stars(canvas, land.split_top(land.height - 5).0, hue);
    let (view, words) = land.split_top(land.height - 5).1.centred(96, 5).split_left(28);
    scenery::landmark(canvas, view, region.element);
    canvas.line(
        words,
        vec![span(&region.name, hue.bold()), span(format!("  {}", region.element), FAINT)],
    );
    let rest = canvas.paragraph(
        words.part(0, 1, words.width, 2),
        &capitalised(&region.character),
        PLAIN.italic(),
    );
    for (row, line) in (rest.y - words.y..).zip(warden(region)) {
        canvas.line(words.row(row), line);
    }
}

/// What is known of a region's warden.
pub fn warden(region: &RegionView) -> Vec<Span<'static>> {
    let is_done = region.is_beaten && !region.is_rematch;
    let state = if is_done {
        ", beaten"
    } else if region.is_rematch {
        ", back again"
    } else {
        ""
    };
    let warden = format!("Warden: {}, level {}{state}", region.warden, region.warden_level);
    let keeps_up =
        (region.keeps_up && !is_done).then(|| span("Keeps up with your team's levels", FAINT));
    [span(warden, PLAIN)].into_iter().chain(keeps_up).collect()
}

pub fn path(canvas: &mut Canvas, mut area: Area, view: &RanchView, pointer: Pointer<'_>) {
    let Some(trip) = &view.trip else { return };
    if let Some(plan) = &trip.plan {
        let (words, below) = area.split_top(2);
        let note = Note {
            heading: format!("Warden's plan: {}", plan.name),
            hue: Hue::Red,
            text: &plan.idea,
        };
        passives::draw(canvas, words.inset(1, 0).split_left(2).1, &[note]);
        area = below;
    }
    let air = scenery::meadow(canvas, area, hue_of(trip.region.element));
    let (above, land) = air.split_top(air.height - 6);
    let (rails, sky) = above.split_top(above.height.min(5));
    let rails = rails.centred(rails.width - 2, 3);
    let across = (rails.width / FORK_COLUMNS).min(trip.path.len() as i32).max(1) as usize;
    let first = trip.taken.len().saturating_sub(1).min(trip.path.len().saturating_sub(across));
    forks(canvas, rails, trip, first..first + across, pointer);
    scenery::horizon(canvas, sky);
    let land = land.centred(110, 6);
    let (here, ahead) = land.split_left(land.width - PORTRAIT_COLUMNS);
    let stop =
        trip.path.get(trip.taken.len()).into_iter().flatten().find(|it| pointer.is_on(it.id));
    let notes: Vec<Note<'_>> = stop.iter().flat_map(|it| &it.traits).map(Note::of_trait).collect();
    let is_crowded = passives::rows(&notes, here.width - 2) > here.height;
    match stop.and_then(|stop| stop.foe.as_ref()) {
        _ if is_crowded => {}
        Some(foe) => portrait(canvas, ahead, foe),
        None => scenery::landmark(canvas, ahead, trip.region.element),
    }
    let edge = area.last_row().inset(2, 0);
    if notes.is_empty() {
        party(canvas, here, view);
        let edge = canvas.caption(edge, span(&trip.region.character, FAINT));
        if trip.keeps_up() {
            canvas.caption_right(edge, span("the warden keeps up with you", FAINT));
        }
        return;
    }
    // The foes' traits take the team's place, which goes to the ground.
    let place = if is_crowded { land } else { here }.inset(1, 0);
    let place = place.centred(place.width, passives::rows(&notes, place.width));
    canvas.fill(place, " ", PLAIN);
    passives::draw(canvas, place, &notes);
    let team = (0..).zip(&view.team).flat_map(|(slot, one)| {
        let (left, gap) = (share(one.health, one.max_health), if slot > 0 { "  " } else { "" });
        [
            span(format!("{gap}{}", clip(&one.name, 9)), BOLD),
            span(format!(" {}", whole_percent(left)), Hue::of_share(left).style()),
            span(format!(" {} MP", one.mp), Hue::Blue.style()),
        ]
    });
    canvas.caption(edge, Vec::from_iter(team));
}

fn party(canvas: &mut Canvas, area: Area, view: &RanchView) {
    let (near, team) = area.split_left(PORTRAIT_COLUMNS);
    if let Some(leader) = view.team.iter().find(|monster| monster.health > 0) {
        art::portrait(
            canvas,
            near,
            &mirrored(&rows_of(&leader.species.portrait)),
            hue_of(leader.species.element),
        );
    }
    for (row, monster) in (1..).zip(&view.team) {
        let (name, rest) = team.centred(34, 6).row(row).split_left(11);
        canvas.line(
            name.split_left(10).0,
            span(&monster.name, hue_of(monster.species.element).bold()),
        );
        let left = share(monster.health, monster.max_health);
        let mut line = thin_bar(left, 10, Hue::of_share(left));
        line.push(span(format!(" {:>4}", monster.health), PLAIN));
        line.push(span(format!(" {:>3} MP", monster.mp), Hue::Blue.style()));
        canvas.line(rest, line);
    }
}

/// Some of the path's forks as rails that part and meet again, with the way taken picked out.
pub fn forks(
    canvas: &mut Canvas,
    area: Area,
    trip: &TripView,
    shown: Range<usize>,
    pointer: Pointer<'_>,
) {
    let (here, forks) = (trip.taken.len(), trip.path.len());
    let (first, across) = (shown.start, shown.len() as i32);
    for (index, (step, fork)) in (0..across).zip(trip.path.iter().enumerate().skip(first)) {
        let column = area.column(index, across);
        let lanes = fork.len().max(1);
        for lane in 0..lanes {
            let row = column.row(lane as i32);
            let junction = match (lane, lanes - lane) {
                (0, _) if step == here => "@",
                (0, 1) => "─",
                (0, _) => "┬",
                (_, 1) => "╰",
                _ => "├",
            };
            if lane == 0 && step + 1 < forks {
                canvas.fill(row, "─", FAINT);
            }
            let rest =
                canvas.put(row, junction, if step == here { Hue::Gold.bold() } else { FAINT });
            let (text, hue) = fork.get(lane).map_or(("?".into(), Hue::Grey), signpost);
            let is_chosen =
                step == here && fork.get(lane).is_some_and(|stop| pointer.is_on(stop.id));
            let style = match trip.taken.get(step) {
                Some(&taken) if taken == lane => BOLD,
                Some(_) => FAINT,
                None if is_chosen => hue.badge(),
                None => hue.style(),
            };
            let padding = if rest.width > text.len() as i32 + 1 { " " } else { "" };
            canvas.put(rest, &format!("{padding}{text}{padding}"), style);
            if let Some(stop) = fork.get(lane).filter(|_| step == here) {
                pointer.link(canvas, row, stop.id);
            }
        }
    }
}

pub fn signpost(stop: &StopView) -> (String, Hue) {
    let hue = match stop.kind {
        StopKind::Fight => Hue::Orange,
        StopKind::Pack | StopKind::Warden => Hue::Red,
        StopKind::Rare => Hue::Pink,
        StopKind::Rest => Hue::Green,
        StopKind::Find => Hue::Gold,
        StopKind::Event => Hue::Teal,
    };
    let level = stop.level.map(|level| format!(" {level}")).unwrap_or_default();
    (format!("{}{level}", stop.kind.name()), hue)
}

pub fn event(canvas: &mut Canvas, area: Area, view: &RanchView, name: &str, story: &str) {
    let Some(trip) = &view.trip else { return };
    let hue = hue_of(trip.region.element);
    let air = scenery::meadow(canvas, area, hue);
    let (land, words) = air.centred(104, air.height).split_left(26);
    scenery::stars(canvas, land.split_top(land.height - 6).0, hue);
    scenery::landmark(canvas, land, trip.region.element);
    let rows = wrap(story, words.width - 4).len() as i32;
    let inside = page(canvas, words.centred(words.width, rows + 2), name, "", Hue::Teal);
    canvas.paragraph(inside, story, PLAIN.italic());
}
