//! A card in its box.

use super::focus::Focus;
use super::{art, entries};
use crate::engine::event::Tone;
use crate::stage::{Card, Entry};
use crate::terminal::cells::text::{Line, span};
use crate::terminal::cells::{Area, BOLD, Canvas, Hue, PLAIN};

/// Beside the text, a picture leaves it at least so many columns.
const TEXT_COLUMNS: i32 = 30;
/// The box, and a column of air on each side within it.
const MARGINS: i32 = 4;
/// The rows of a large portrait. Smaller ones stand on the same line.
const TALLEST: i32 = 6;

/// The columns that its picture takes beside the text, in a box so wide.
fn picture_columns(card: &Card, columns: i32) -> i32 {
    let wanted = card.picture.as_ref().map_or(0, |it| art::size(it).0);
    if wanted > 0 && columns - MARGINS - wanted - 2 >= TEXT_COLUMNS { wanted + 2 } else { 0 }
}

fn picture_rows(card: &Card) -> i32 {
    card.picture.as_ref().map_or(0, |picture| art::size(picture).1)
}

/// Its entries, which leave so many columns free for as long as they are beside its picture.
fn text(card: &Card, columns: i32, beside: i32) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for entry in card.entries.chunks(1) {
        let indent = if (lines.len() as i32) < picture_rows(card) { beside } else { 0 };
        for mut line in entries::lines(entry, columns - indent) {
            line.spans.insert(0, span(" ".repeat(indent as usize), PLAIN));
            lines.push(line);
        }
    }
    lines
}

/// The rows that all its entries take in a box so wide, and those with its picture too.
pub fn rows(card: &Card, columns: i32) -> (i32, i32) {
    let [bare, beside] = [0, picture_columns(card, columns)]
        .map(|beside| text(card, columns - MARGINS, beside).len() as i32);
    let is_above = picture_columns(card, columns) == 0;
    (
        2 + bare,
        2 + if is_above { bare + picture_rows(card) } else { beside.max(picture_rows(card)) },
    )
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
    let (bare, whole) = rows(card, area.width);
    // A sheet that is cut either way may as well keep its picture.
    let is_long_sheet =
        bare > area.height && area.height >= 2 * TALLEST && picture_columns(card, area.width) > 0;
    let picture = card.picture.as_ref().filter(|_| whole <= area.height || is_long_sheet);
    let beside = picture.map_or(0, |_| picture_columns(card, area.width));
    let mut lines = text(card, inside.width, beside);
    let above = picture
        .filter(|_| beside == 0 && picture_rows(card) > 0)
        .map_or(0, |_| (inside.height - lines.len() as i32).min(picture_rows(card).max(TALLEST)));
    let (stand, below) = inside.split_top(above);
    let flavoured = Card {
        entries: [&card.entries[..], &[Entry::toned(Tone::Story, &card.flavour)]].concat(),
        ..card.clone()
    };
    let is_cut = lines.len() as i32 > below.height;
    lines = Some(text(&flavoured, inside.width, beside))
        .filter(|all| all.len() as i32 <= below.height)
        .unwrap_or(lines);
    entries::write(canvas, below, lines);
    let stand = if beside > 0 { inside.part(0, 0, beside, picture_rows(card)) } else { stand };
    picture.into_iter().for_each(|picture| art::portrait(canvas, stand, picture));
    let foot = area.last_row().inset(1, 0);
    let foot =
        canvas.caption_right(foot, span(if is_cut { "/ more" } else { "" }, Hue::Gold.style()));
    canvas.caption(foot, span(&card.sort, Hue::from(card.theme).style()));
}
