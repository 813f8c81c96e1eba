//! A card in its box.

use super::focus::Focus;
use super::{art, entries};
use crate::engine::event::Tone;
use crate::stage::{Card, Entry};
use crate::terminal::cells::text::{Line, span};
use crate::terminal::cells::{Area, BOLD, Canvas, FAINT, Hue};

/// Beside the text, a picture leaves it at least so many columns.
const TEXT_COLUMNS: i32 = 30;
/// The box, and a column of air on each side within it.
const MARGINS: i32 = 4;

/// The columns that its picture takes beside the text, in a box so wide.
fn picture_columns(card: &Card, columns: i32) -> i32 {
    let wanted = card.picture.as_ref().map_or(0, |it| art::columns(&art::rows(it)));
    if wanted > 0 && columns - MARGINS - wanted - 2 >= TEXT_COLUMNS { wanted + 2 } else { 0 }
}

fn picture_rows(card: &Card) -> i32 {
    card.picture.as_ref().map_or(0, |picture| art::rows(picture).len() as i32)
}

/// The rows that all its entries take in a box so wide, and those with its picture too.
pub fn rows(card: &Card, columns: i32) -> (i32, i32) {
    let beside = picture_columns(card, columns);
    let text = 2 + entries::lines(&card.entries, columns - MARGINS - beside).len() as i32;
    (text, if beside > 0 { text.max(2 + picture_rows(card)) } else { text + picture_rows(card) })
}

/// Draws the box with its captions, and gives the inside.
pub fn frame(canvas: &mut Canvas, area: Area, card: &Card, focus: &Focus<'_>) -> Area {
    let (hue, is_on) = (Hue::from(card.theme), focus.is_on(card));
    let inside = canvas.panel(area, if is_on { hue.bold() } else { hue.shade(2, 3) }, is_on);
    let title = focus.numbered(card);
    let title = if is_on { span(format!(" {title} "), hue.badge()) } else { span(title, BOLD) };
    let mut top = area.row(0).inset(1, 0);
    top = canvas.caption_right(top, focus.odds(card.option.as_deref().unwrap_or_default()));
    top = canvas.caption_right(top, price(card));
    canvas.caption(top, title);
    focus.offer(canvas, area, card.option.as_ref());
    inside
}

pub fn price(card: &Card) -> Line {
    card.price.map(|price| span(format!("${price}"), Hue::Gold.bold()).into()).unwrap_or_default()
}

/// Its words come first, then its picture, then its flavour.
pub fn draw(canvas: &mut Canvas, area: Area, card: &Card, focus: &Focus<'_>) {
    let inside = frame(canvas, area, card, focus);
    let beside =
        if picture_rows(card) <= inside.height { picture_columns(card, area.width) } else { 0 };
    let (mut stand, mut text) = inside.split_left(beside);
    let mut lines = entries::lines(&card.entries, text.width);
    let mut spare = text.height - lines.len() as i32;
    if spare < 0 && beside > 0 {
        (stand, text) = inside.split_left(0);
        lines = entries::lines(&card.entries, text.width);
        spare = text.height - lines.len() as i32;
    } else if beside == 0 && picture_rows(card) > 0 && spare >= picture_rows(card) {
        (stand, text) = inside.split_top(spare.min(picture_rows(card).max(6)));
        spare -= stand.height;
    }
    if let Some(picture) = &card.picture {
        art::portrait(canvas, stand.centred(stand.width, picture_rows(card)), picture);
    }
    let flavour = entries::lines(&[Entry::toned(Tone::Story, &card.flavour)], text.width);
    if flavour.len() as i32 <= spare {
        lines.extend(
            flavour.into_iter().map(|line| Line::from(span(line.to_string(), FAINT.italic()))),
        );
    }
    entries::write(canvas, text, lines);
    let foot = area.last_row().inset(1, 0);
    let foot =
        canvas.caption_right(foot, span(if spare < 0 { "/ more" } else { "" }, Hue::Gold.style()));
    canvas.caption(foot, span(&card.sort, Hue::from(card.theme).style()));
}
