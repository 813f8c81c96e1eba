//! Choosing the way: the map, who waits at its end, and what the highlighted stop holds.

pub(super) mod ways;

use self::ways::Ways;
use super::{Rows, SIDE_BY_SIDE};
use crate::stage::Map;
use crate::terminal::cells::text::span;
use crate::terminal::cells::{Area, Canvas, Hue};
use crate::terminal::draw::focus::Focus;
use crate::terminal::draw::{art, card, scenery};

const SUMMIT_COLUMNS: i32 = 20;
/// The fewest and the most of the highlighted stop's card.
const CARD_ROWS: (i32, i32) = (4, 8);

fn card_rows(map: &Map, columns: i32) -> i32 {
    map.cards
        .iter()
        .map(|one| card::rows(one, columns).1)
        .max()
        .unwrap_or(0)
        .clamp(CARD_ROWS.0, CARD_ROWS.1)
}

pub fn rows(map: &Map, columns: i32) -> Rows {
    Rows::firm(Ways::rows(map) + CARD_ROWS.0, Ways::rows(map) + card_rows(map, columns))
}

pub fn draw(canvas: &mut Canvas, area: Area, map: &Map, focus: &Focus<'_>) {
    let map_rows = Ways::rows(map);
    let (sky, rest) = area.split_top((area.height - map_rows - CARD_ROWS.1).max(0));
    let (mut land, below) = rest.split_top(map_rows);
    let summit = map.summit.as_ref();
    scenery::mountain(
        canvas,
        sky,
        summit.and_then(|it| it.picture.as_ref()).map_or(Hue::Grey, |it| it.theme.into()),
    );
    let drawn = summit.and_then(|summit| {
        Some((summit, summit.picture.as_ref().filter(|it| !it.portrait.is_empty())?))
    });
    if let Some((summit, picture)) = drawn.filter(|_| area.width >= SIDE_BY_SIDE) {
        let peak: Area;
        (land, peak) = land.split_left(land.width - SUMMIT_COLUMNS);
        scenery::ground(canvas, peak.last_row(), Hue::Grey);
        art::portrait(canvas, peak.inset(0, 1), picture);
        canvas.centre(peak.row(0), span(&summit.title, Hue::Red.bold()));
    }
    Ways::new(land, map, focus.option()).draw(canvas, focus);
    if let Some(ahead) = map.cards.iter().find(|one| focus.is_on(one)).or(map.cards.first()) {
        card::draw(canvas, below, ahead, focus);
    }
}
