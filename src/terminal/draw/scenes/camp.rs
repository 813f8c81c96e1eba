//! Creatures at their ease, or something that they come upon.

use super::Rows;
use crate::engine::event::Tone;
use crate::stage::{Camp, Card, Entry, Scene, Setting};
use crate::terminal::cells::text::{Line, span, width};
use crate::terminal::cells::{Area, BOLD, Canvas, FAINT, Hue};
use crate::terminal::draw::focus::Focus;
use crate::terminal::draw::{art, card, entries, header, scenery};

/// The tallest portrait, a name and a sort, and the ground.
const FIELD_ROWS: i32 = 10;
const STORY_COLUMNS: i32 = 56;

/// What is said of a figure that can be chosen, while it is highlighted.
fn about(figure: &Card, columns: i32) -> Vec<Line> {
    let flavour = [Entry::toned(Tone::Story, &figure.flavour)];
    entries::lines(&[&flavour[..], &figure.entries].concat(), columns - 2)
}

fn about_rows(camp: &Camp, columns: i32) -> i32 {
    let offered = camp.figures.iter().filter(|figure| figure.option.is_some());
    offered.map(|figure| about(figure, columns).len() as i32).max().unwrap_or(0)
}

pub fn rows(camp: &Camp, columns: i32) -> Rows {
    let story =
        camp.story.as_ref().map(|story| card::rows(story, columns.min(STORY_COLUMNS)).0 + 1);
    let about = about_rows(camp, columns);
    match story {
        Some(story) => Rows::firm(story, story.max(FIELD_ROWS)),
        None if about > 0 => Rows::firm(about + 6, about + 8),
        None => Rows::loose(8, FIELD_ROWS),
    }
}

pub fn draw(canvas: &mut Canvas, area: Area, camp: &Camp, scene: &Scene, focus: &Focus<'_>) {
    let hue = Hue::from(scene.backdrop.theme);
    let (words, field) = area.split_top(about_rows(camp, area.width));
    let highlighted = camp.figures.iter().find(|figure| focus.is_on(figure));
    canvas.centre_rows(words, highlighted.into_iter().flat_map(|it| about(it, area.width)));
    // The party's strip is ground enough.
    let field = Area { height: field.height + i32::from(!scene.party.is_empty()), ..field };
    let mut air = scenery::meadow(canvas, field, hue);
    let sky = air.split_top(air.height - (FIELD_ROWS - 1)).0;
    match scene.backdrop.setting {
        Setting::Mountain => scenery::mountain(canvas, sky, hue),
        _ => scenery::horizon(canvas, sky),
    }
    canvas.caption_right(field.last_row().inset(1, 0), header::stats(&camp.stats, hue));
    if let Some(story) = &camp.story {
        let (left, rest) = air.split_left(STORY_COLUMNS);
        card::draw(canvas, left.centred(left.width, card::rows(story, left.width).0), story, focus);
        air = rest;
    }
    let wanted = |figure: &Card| {
        let picture = figure.picture.as_ref().map_or(0, |picture| art::size(picture).0);
        picture.max(width(&figure.title)) + 1
    };
    let mut spare = air.width - camp.figures.iter().map(wanted).sum::<i32>();
    let prop = camp.prop.as_ref().map(|prop| (prop, art::size(prop).0 + 2));
    if let Some((prop, columns)) = prop.filter(|(_, columns)| *columns <= spare) {
        let (rest, stand) =
            air.split_left(if camp.figures.is_empty() { 0 } else { air.width - columns });
        art::portrait(canvas, stand, prop);
        (air, spare) = (rest, spare - columns);
    }
    // Where they would crowd each other, one stands for all.
    let shown = match spare {
        0.. => Vec::from_iter(&camp.figures),
        _ => Vec::from_iter(highlighted.or(camp.figures.first())),
    };
    let gap = spare.max(0) / shown.len().max(1) as i32;
    for one in shown {
        let (stand, rest) = air.split_left(if spare < 0 { air.width } else { wanted(one) + gap });
        figure(canvas, stand, one, focus);
        air = rest;
    }
}

fn figure(canvas: &mut Canvas, area: Area, one: &Card, focus: &Focus<'_>) {
    let (hue, rows) = (Hue::from(one.theme), one.picture.as_ref().map_or(1, |it| art::size(it).1));
    let name = if focus.is_on(one) {
        span(format!(" {} ", one.title), hue.badge())
    } else {
        span(&one.title, BOLD)
    };
    let top = (area.height - rows - 2).max(0);
    canvas.centre(area.row(top + 1), span(&one.sort, FAINT));
    one.picture.iter().for_each(|picture| art::portrait(canvas, area, picture));
    canvas.centre(area.row(top), name);
    focus.offer(canvas, area, one.option.as_ref());
}
