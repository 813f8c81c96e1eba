//! Cards: side by side if they fit, and else a list with the highlighted one beside it.

use super::{Rows, SIDE_BY_SIDE};
use crate::stage::{Card, Cards};
use crate::terminal::cells::text::span;
use crate::terminal::cells::{Area, BOLD, Canvas, FAINT, Hue};
use crate::terminal::draw::focus::Focus;
use crate::terminal::draw::{art, card};

const CARD_COLUMNS: i32 = 26;
const LIST_COLUMNS: i32 = 36;
/// A longer list is in the menu too.
const MOST_LISTED: usize = 12;
const MOST_ROWS: i32 = 16;

#[derive(PartialEq)]
enum Spread {
    /// One at a time.
    Single,
    Row,
    List,
}

fn spread(cards: &Cards, columns: i32) -> Spread {
    let count = cards.cards.len() as i32;
    if count < 2 || columns < SIDE_BY_SIDE {
        Spread::Single
    } else if !cards.is_collection && cards.host.is_none() && count * CARD_COLUMNS <= columns {
        Spread::Row
    } else {
        Spread::List
    }
}

pub fn lists_all(cards: &Cards, columns: i32) -> bool {
    spread(cards, columns) != Spread::Single && cards.cards.len() <= MOST_LISTED
}

pub fn rows(cards: &Cards, columns: i32) -> Rows {
    let count = cards.cards.len() as i32;
    let (card_columns, list_rows) = match spread(cards, columns) {
        Spread::Single => (columns, 0),
        Spread::Row => (columns / count, 0),
        Spread::List => (columns - LIST_COLUMNS, 2 + count.min(MOST_LISTED as i32)),
    };
    let wanted = cards.cards.iter().map(|it| card::rows(it, card_columns));
    let (text, whole) =
        wanted.fold((list_rows, list_rows), |most, it| (most.0.max(it.0), most.1.max(it.1)));
    let host_rows = cards.host.as_ref().map_or(0, |host| art::rows(host).len() as i32);
    Rows::firm(text.min(10).max(list_rows), (whole + 1).max(list_rows + host_rows).min(MOST_ROWS))
}

pub fn draw(canvas: &mut Canvas, area: Area, cards: &Cards, focus: &Focus<'_>) {
    let all = &cards.cards;
    let open = all.iter().position(|card| focus.is_on(card)).or(cards.open).unwrap_or(0);
    let rest = match spread(cards, area.width) {
        Spread::Single => area,
        Spread::Row => {
            for (index, one) in (0..).zip(all) {
                card::draw(canvas, area.column(index, all.len() as i32), one, focus);
            }
            return;
        }
        Spread::List => {
            let (left, right) = area.split_left(LIST_COLUMNS);
            list(canvas, left, cards, open, focus);
            right
        }
    };
    all.get(open).into_iter().for_each(|one| card::draw(canvas, rest, one, focus));
}

fn list(canvas: &mut Canvas, area: Area, cards: &Cards, open: usize, focus: &Focus<'_>) {
    let mut inside = canvas.panel(area, FAINT, false);
    canvas.caption(area.inset(1, 0), span(&cards.title, BOLD));
    canvas.caption_right(area.last_row().inset(1, 0), span(&cards.caption, FAINT));
    let spare = inside.height - cards.cards.len() as i32;
    if let Some(host) = cards.host.as_ref().filter(|host| art::rows(host).len() as i32 <= spare) {
        let (stand, below) = inside.split_top(spare);
        art::portrait(canvas, stand, host);
        inside = below;
    }
    let window = inside.height.max(1) as usize;
    for (row, one) in (0..inside.height).zip(&cards.cards[open / window * window..]) {
        item(canvas, inside.row(row), one, focus);
    }
}

fn item(canvas: &mut Canvas, row: Area, one: &Card, focus: &Focus<'_>) {
    let (hue, choice) = (Hue::from(one.theme), focus.find(one.option.as_ref()));
    let is_open = choice.is_some_and(|(_, choice)| choice.is_available());
    let style = if focus.is_on(one) {
        hue.badge()
    } else if is_open {
        hue.bold()
    } else {
        FAINT
    };
    let rest = canvas.right(row, focus.odds(one.option.as_deref().unwrap_or_default()));
    let rest = canvas.right(rest, card::price(one));
    let rest = canvas.line(rest, span(focus.numbered(one), style));
    canvas.right(rest.inset(1, 0), span(&one.sort, FAINT));
    focus.offer(canvas, row, one.option.as_ref());
}
