//! Cards: side by side if they fit, and else a list with the highlighted one beside it.

use super::{Rows, SIDE_BY_SIDE};
use crate::engine::event::Tone;
use crate::stage::{Card, Cards, Entry};
use crate::terminal::cells::text::span;
use crate::terminal::cells::{Area, BOLD, Canvas, FAINT, Hue};
use crate::terminal::draw::focus::Focus;
use crate::terminal::draw::{art, card, entries};

const CARD_COLUMNS: i32 = 26;
const LIST_COLUMNS: i32 = 39;
/// A longer list is in the menu too.
const MOST_LISTED: usize = 12;
const MOST_ROWS: i32 = 16;
const MOST_FINE_ROWS: i32 = 5;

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

/// A narrow card names its terms. What they mean, and its notes, go in the full width below.
fn fine_print(card: &Card) -> (Card, Vec<Entry>) {
    let is_fine =
        |entry: &Entry| matches!(entry, Entry::Term { .. } | Entry::Text { tone: Tone::Note, .. });
    let (fine, mut entries): (Vec<Entry>, Vec<Entry>) =
        card.entries.iter().cloned().partition(is_fine);
    let terms = fine.iter().filter_map(|entry| {
        if let Entry::Term { chip } = entry { Some(chip.clone()) } else { None }
    });
    entries.push(Entry::Chips { chips: terms.collect() });
    (Card { entries, ..card.clone() }, fine)
}

fn fine_rows(cards: &Cards, columns: i32) -> i32 {
    let each = cards
        .cards
        .iter()
        .map(|card| entries::lines(&fine_print(card).1, columns - 2).len() as i32);
    each.max().filter(|_| spread(cards, columns) == Spread::Row).unwrap_or(0).min(MOST_FINE_ROWS)
}

pub fn rows(cards: &Cards, columns: i32) -> Rows {
    let count = cards.cards.len() as i32;
    let (card_columns, list_rows) = match spread(cards, columns) {
        Spread::Single => (columns, 0),
        Spread::Row => (columns / count, 0),
        Spread::List => (columns - LIST_COLUMNS, 2 + count.min(MOST_LISTED as i32)),
    };
    let fine = fine_rows(cards, columns);
    let wanted = cards.cards.iter().map(|it| match fine {
        0 => card::rows(it, card_columns),
        _ => card::rows(&fine_print(it).0, card_columns),
    });
    let (text, whole) =
        wanted.fold((list_rows, list_rows), |most, it| (most.0.max(it.0), most.1.max(it.1)));
    let host_rows = cards.host.as_ref().map_or(0, |host| art::size(host).1);
    Rows::firm(
        (text + fine).min(11).max(list_rows),
        (whole + fine + 1).max(list_rows + host_rows).min(MOST_ROWS),
    )
}

pub fn draw(canvas: &mut Canvas, area: Area, cards: &Cards, focus: &Focus<'_>) {
    let all = &cards.cards;
    let open = all.iter().position(|card| focus.is_on(card)).or(cards.open).unwrap_or(0);
    let rest = match spread(cards, area.width) {
        Spread::Single => area,
        Spread::Row => {
            let (row, below) = area.split_top(area.height - fine_rows(cards, area.width));
            let (count, mut faces) =
                (all.len() as i32, Vec::from_iter(all.iter().map(|it| fine_print(it).0)));
            // They all have their pictures, or none does.
            if faces.iter().any(|face| card::rows(face, row.width / count).1 > row.height) {
                faces.iter_mut().for_each(|face| face.picture = None);
            }
            for (index, face) in (0..).zip(&faces) {
                card::draw(canvas, row.column(index, count), face, focus);
            }
            let below = below.inset(1, 0);
            entries::write(canvas, below, entries::lines(&fine_print(&all[open]).1, below.width));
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
    if let Some(host) = cards.host.as_ref().filter(|host| art::size(host).1 <= spare) {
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
    let mark = span(if focus.is_on(one) { "▶ " } else { "  " }, hue.bold());
    let rest = canvas
        .line(
            Area { x: rest.x - 1, width: rest.width + 1, ..rest },
            vec![mark, span(focus.numbered(one), style)],
        )
        .split_left(1)
        .1;
    let gap = if one.price.is_some() { " " } else { "" };
    canvas.right(rest, span(format!("{}{gap}", one.sort), FAINT));
    focus.offer(canvas, row, one.option.as_ref());
}
