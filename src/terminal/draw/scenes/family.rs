//! A child between its parents, with what it has from them.

use super::{Rows, SIDE_BY_SIDE};
use crate::stage::{Family, Kin};
use crate::terminal::cells::text::{Line, span};
use crate::terminal::cells::{Area, BOLD, Canvas, FAINT, Hue};
use crate::terminal::draw::focus::Focus;
use crate::terminal::draw::{art, entries};

const PICTURE_ROWS: i32 = 6;
const MOST_ROWS: i32 = 16;

/// Its name and its sort. A parent has its own entries too, and its own parents.
fn captions(kin: &Kin, role: Option<&str>, columns: i32) -> Vec<Line> {
    let role_name = span(role.map(|role| format!("{role} ")).unwrap_or_default(), FAINT);
    let mut lines: Vec<Line> = vec![
        vec![role_name, span(&kin.card.title, BOLD)].into(),
        span(&kin.card.sort, Hue::from(kin.card.theme).style()).into(),
    ];
    if role.is_some() {
        lines.extend(entries::lines(&kin.card.entries, columns));
        lines.extend(
            kin.parents.iter().map(|it| span(format!("↑ {}", it.card.title), FAINT).into()),
        );
    }
    lines
}

/// From left to right, each with its captions.
fn members(child: &Kin, columns: i32) -> Vec<(&Kin, Vec<Line>)> {
    let parents = child.parents.iter().zip(Kin::ROLES);
    let mut members = Vec::from_iter(
        parents.map(|(parent, role)| (parent, captions(parent, Some(role), columns / 3))),
    );
    members.insert(members.len() / 2, (child, captions(child, None, columns / 3)));
    members
}

/// The rows of its captions, and of all its text, inside a box so wide.
fn text_rows(child: &Kin, columns: i32) -> (i32, i32) {
    let members = members(child, columns - 4);
    let each = members.iter().map(|(_, captions)| captions.len() as i32);
    let captions =
        if columns < SIDE_BY_SIDE { members.len() as i32 } else { each.max().unwrap_or(0) };
    (captions, captions + entries::lines(&child.card.entries, columns - 4).len() as i32)
}

pub fn rows(family: &Family, columns: i32) -> Rows {
    let text =
        2 + family.children.iter().map(|child| text_rows(child, columns).1).max().unwrap_or(0);
    Rows::firm(
        text.min(12),
        if text + PICTURE_ROWS <= MOST_ROWS { text + PICTURE_ROWS } else { text.min(MOST_ROWS) },
    )
}

pub fn draw(canvas: &mut Canvas, area: Area, family: &Family, focus: &Focus<'_>) {
    let inside = canvas.panel(area, Hue::Pink.shade(2, 3), false);
    canvas.caption(area.inset(1, 0), span(&family.title, BOLD));
    canvas.caption_right(area.last_row().inset(1, 0), span(&family.caption, FAINT));
    let all = &family.children;
    let Some(child) = all.iter().find(|kin| focus.is_on(&kin.card)).or(all.first()) else { return };
    let (caption_rows, text_rows) = text_rows(child, area.width);
    let members = members(child, inside.width);
    let tallest = members
        .iter()
        .filter_map(|(kin, _)| kin.card.picture.as_ref())
        .map(|it| art::size(it).1)
        .max();
    let picture_rows = tallest.filter(|rows| text_rows + rows <= inside.height).unwrap_or(0);
    let (stands, rest) = inside.split_top(picture_rows);
    let (names, rest) = rest.split_top(caption_rows);
    let (count, is_stacked) = (members.len() as i32, area.width < SIDE_BY_SIDE);
    for (index, (kin, captions)) in (0..).zip(members) {
        let stand = if is_stacked { stands } else { stands.column(index, count) };
        if let Some(picture) = kin.card.picture.as_ref().filter(|_| !is_stacked || kin == child) {
            art::portrait(canvas, stand, picture);
        }
        if is_stacked {
            let rest = canvas.line(names.row(index), captions[0].clone());
            canvas.right(rest.split_left(1).1, captions[1].clone());
        } else {
            canvas.centre_rows(names.column(index, count), captions);
        }
    }
    entries::write(canvas, rest, entries::lines(&child.card.entries, rest.width));
}
