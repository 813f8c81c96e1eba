//! One large word beside a picture, with whatever else there is to say below.

use std::f64::consts::TAU;

use super::{Motion, Rows, SIDE_BY_SIDE};
use crate::stage::{Cue, Moment, Picture, Section, Theme};
use crate::terminal::cells::text::Line;
use crate::terminal::cells::{Area, Canvas, Hue};
use crate::terminal::draw::{art, entries, lettering, scenery};

/// The part of the animation in which the old shape and the new one take turns.
const FLICKER: f64 = 0.6;
const MOST_ROWS: i32 = 17;

fn picture(moment: &Moment) -> Option<&Picture> {
    moment.picture.as_ref().filter(|picture| !picture.portrait.is_empty())
}

/// The columns to the left of the entries: the picture's, or without one the word's.
fn left_columns(moment: &Moment, columns: i32) -> i32 {
    let wanted = picture(moment).map_or(0, |picture| art::size(picture).0 + 2);
    if columns < SIDE_BY_SIDE { 0 } else { wanted.max(columns * 2 / 5) }
}

fn words(moment: &Moment, columns: i32) -> Vec<Line> {
    entries::lines(&moment.entries, columns - left_columns(moment, columns) - 2)
}

/// The rows of the word and the entries.
fn text_rows(moment: &Moment, columns: i32) -> i32 {
    let words = words(moment, columns).len() as i32;
    let is_beside = picture(moment).is_none() && columns >= SIDE_BY_SIDE;
    if is_beside { words.max(lettering::ROWS) } else { words + lettering::ROWS }
}

/// The sections, and then the columns, side by side if there is room.
fn body(moment: &Moment, columns: i32) -> (Vec<Line>, Vec<Vec<Line>>) {
    let each = moment
        .columns
        .iter()
        .map(|card| Section { title: card.title.clone(), entries: card.entries.clone() });
    let mut sections = moment.sections.clone();
    let mut side_by_side: Vec<Vec<Line>> = Vec::new();
    if columns < SIDE_BY_SIDE {
        sections.extend(each);
    } else {
        side_by_side.extend(
            each.map(|one| entries::sections(&[one], columns / moment.columns.len() as i32 - 2)),
        );
    }
    (entries::sections(&sections, columns - 2), side_by_side)
}

fn body_rows(moment: &Moment, columns: i32) -> i32 {
    let (sections, side_by_side) = body(moment, columns);
    (sections.len() + side_by_side.iter().map(Vec::len).max().unwrap_or(0)) as i32
}

pub fn rows(moment: &Moment, columns: i32) -> Rows {
    let (text, body) = (text_rows(moment, columns), body_rows(moment, columns));
    let picture = picture(moment).map_or(0, |picture| art::size(picture).1 + 1);
    let head = if columns < SIDE_BY_SIDE { text + picture } else { text.max(picture) };
    match body {
        0 => Rows::loose(text.max(picture), head.max(12)),
        _ => Rows::firm((text + body).min(12), (head + body).min(MOST_ROWS)),
    }
}

pub fn draw(canvas: &mut Canvas, area: Area, moment: &Moment, motion: Motion<'_>) {
    let (hue, text_rows) = (Hue::from(moment.theme), text_rows(moment, area.width));
    let (mut head, below) =
        area.split_top((area.height - body_rows(moment, area.width)).max(text_rows));
    if head.height > text_rows {
        scenery::ground(canvas, head.last_row(), hue);
        head.height -= 1;
    }
    scenery::stars(canvas, head.split_top(head.height - text_rows.max(10)).0, hue);
    let (left, right) = match left_columns(moment, area.width) {
        0 => head.split_top(head.height - text_rows),
        columns => head.split_left(columns),
    };
    let former = match motion {
        Some((Cue::Evolve { former } | Cue::Hatch { former }, progress)) if progress < FLICKER => {
            Some(former)
        }
        _ => None,
    };
    if let Some(picture) = picture(moment).filter(|it| art::size(it).1 <= left.height) {
        figure(canvas, left, picture, former, motion);
    }
    if former.is_some() {
        return;
    }
    let lines = words(moment, area.width);
    let (word, text) = if picture(moment).is_none() && area.width >= SIDE_BY_SIDE {
        (left, right.centred(right.width, lines.len() as i32))
    } else {
        let word_rows = if right.height >= text_rows + 3 { 6 } else { lettering::ROWS };
        right.centred(right.width, word_rows + lines.len() as i32).split_top(word_rows)
    };
    lettering::draw(canvas, word, &moment.word, hue);
    canvas.centre_rows(text, lines);
    let (sections, side_by_side) = body(moment, area.width);
    let (rest, count) =
        (entries::write(canvas, below.inset(1, 0), sections), side_by_side.len() as i32);
    for (index, lines) in (0..).zip(side_by_side) {
        entries::write(canvas, rest.column(index, count), lines);
    }
}

fn figure(
    canvas: &mut Canvas,
    area: Area,
    picture: &Picture,
    former: Option<&Picture>,
    motion: Motion<'_>,
) {
    let Some((_, progress)) = motion else { return art::portrait(canvas, area, picture) };
    sparks(canvas, area.split_top(area.height - 10).1, progress);
    // The turns come quicker as the change nears.
    let shape = former.filter(|_| (progress * progress * 25.0) as i32 % 2 == 0).unwrap_or(picture);
    let theme = if former.is_some() { Theme::Plain } else { picture.theme };
    art::portrait(canvas, area, &Picture { theme, ..shape.clone() });
}

/// Rings of sparks that fly out from behind the portrait.
fn sparks(canvas: &mut Canvas, area: Area, progress: f64) {
    const HUES: [Hue; 4] = [Hue::Gold, Hue::Pink, Hue::Teal, Hue::Violet];
    for spark in 0..26 {
        let angle = TAU * f64::from(spark) / 26.0;
        let reach = progress.sqrt() * if spark % 2 == 0 { 0.47 } else { 0.38 };
        let place = |size: i32, along: f64| (f64::from(size) * (0.5 + along * reach)) as i32;
        let at = area.part(place(area.width, angle.cos()), place(area.height, angle.sin()), 1, 1);
        canvas.put(
            at,
            ["*", "·", "+", "·"][spark as usize % 4],
            HUES[spark as usize / 2 % 4].bold(),
        );
    }
}
