//! The title screen: the name, the mascot, and a card for each game with its modes under it.

use super::{Rows, SIDE_BY_SIDE};
use crate::stage::{Title, TitleGame};
use crate::terminal::cells::text::{span, width};
use crate::terminal::cells::{Area, BOLD, Canvas, FAINT, Hue, PLAIN};
use crate::terminal::draw::focus::Focus;
use crate::terminal::draw::{art, card, entries, lettering, scenery};

/// The name and the mascot, on their ground.
const BANNER_ROWS: i32 = 8;
/// A box round an emblem and two rows of text.
const CARD_ROWS: i32 = 8;

const LOGO: [&str; 10] = [
    ".#####.#####..##.##...##.##....##.##..##..#####",
    "##.....##..##....###.###.##.......###.##.##....",
    "##.....##..##.##.#######.##....##.######.##....",
    "##.###.#####..##.##.#.##.##....##.######.##.###",
    "##..##.####...##.##...##.##....##.##.###.##..##",
    "##..##.##.##..##.##...##.##....##.##..##.##..##",
    ".#####.##..##.##.##...##.#####.##.##..##..#####",
    "....#..#....#....#.....#..#..#....#....#...#..#",
    "....#..#...............#..#.......#...........#",
    ".......#..................#....................",
];
const ASCII_LOGO: [&str; 5] = [
    " #### ####  ## #   # ##    ## #   #  ####",
    "##    ## ## ## ## ## ##    ## ##  # ##   ",
    "## ## ####  ## # # # ##    ## # # # ## ##",
    "##  # ## ## ## #   # ##    ## #  ## ##  #",
    " #### ## ## ## #   # ##### ## #   #  ####",
];

fn most_modes(title: &Title) -> i32 {
    title.games.iter().map(|game| game.modes.len() as i32).max().unwrap_or(0)
}

pub fn rows(title: &Title, columns: i32) -> Rows {
    match columns {
        SIDE_BY_SIDE.. => Rows::firm(
            BANNER_ROWS + 2 + most_modes(title),
            BANNER_ROWS + CARD_ROWS + most_modes(title),
        ),
        _ => Rows::loose(5, BANNER_ROWS + 4),
    }
}

pub fn draw(canvas: &mut Canvas, area: Area, title: &Title, focus: &Focus<'_>) {
    let modes = most_modes(title);
    // Each mode has a line about it where there are rows to spare.
    let mode_rows = if area.height >= BANNER_ROWS + CARD_ROWS + 3 * modes { 3 } else { 1 };
    let card_rows = CARD_ROWS.min(area.height - BANNER_ROWS - modes);
    let wanted = if area.width < SIDE_BY_SIDE { 0 } else { card_rows + modes * mode_rows };
    let (night, cards) = area.split_top(area.height - wanted);
    banner(canvas, night, title);
    let cards = cards.centred(108, cards.height);
    for (index, game) in (0..).zip(&title.games).filter(|_| wanted > 0) {
        let (place, mut below) = cards.column(index, title.games.len() as i32).split_top(card_rows);
        draw_game(canvas, place, game, focus);
        for (count, mode) in (1..).zip(&game.modes) {
            let own: Area;
            (own, below) = below.split_top(mode_rows);
            twig(canvas, own.inset(1, 0), mode, count == game.modes.len(), focus);
        }
    }
    // The highlighted game's records take the tagline's place.
    let highlighted = title.all().find(|game| focus.is_on(&game.card));
    let records = highlighted
        .map(|game| entries::lines(&game.card.entries, area.width - 4))
        .unwrap_or_default();
    if let Some(line) = records.into_iter().next().filter(|_| wanted > 0) {
        canvas.caption(night.row(night.height - 2), line);
    }
}

fn banner(canvas: &mut Canvas, area: Area, title: &Title) {
    let (air, floor) = area.split_top(area.height - 1);
    scenery::ground(canvas, floor, Hue::Green);
    if let Some(advice) = &title.advice {
        canvas.caption(floor.centred(width(advice) + 2, 1), span(advice, Hue::Gold.bold()));
    }
    if area.width < SIDE_BY_SIDE {
        let (name, stand) = air.split_top(lettering::ROWS + 1);
        lettering::draw(canvas, name.split_top(lettering::ROWS).0, "Grimling", Hue::Violet);
        canvas.centre(name.last_row(), span(title.tagline, PLAIN.italic()));
        if stand.height >= art::size(&title.mascot).1 {
            art::portrait(canvas, stand, &title.mascot);
        }
        return;
    }
    let (sky, banner) = air.split_top(air.height - 7);
    scenery::stars(canvas, sky, Hue::Violet);
    if sky.height >= 4 {
        scenery::moon(canvas, sky.part(sky.width * 4 / 5, 1, 4, 3));
    }
    let (name, mascot) = banner.centred(78, 7).split_left(51);
    let logo = if canvas.is_ascii {
        ASCII_LOGO.map(String::from).into()
    } else {
        lettering::blocks(&LOGO)
    };
    art::picture(canvas, art::standing(name.split_top(5).0, &logo), &logo, |row, _| {
        Hue::Violet.shade(row, 4)
    });
    canvas.centre(name.row(5), span(title.tagline, PLAIN.italic()));
    art::portrait(canvas, mascot, &title.mascot);
}

/// Where it was left, or else what it is.
fn standing(game: &TitleGame) -> String {
    game.saved.as_ref().map_or(game.card.flavour.clone(), |saved| format!("saved: {saved}"))
}

fn draw_game(canvas: &mut Canvas, area: Area, game: &TitleGame, focus: &Focus<'_>) {
    let inside = card::frame(canvas, area, &game.card, focus);
    let (stand, words) = inside.split_top(if area.height == CARD_ROWS { 4 } else { 0 });
    game.card.picture.iter().for_each(|emblem| art::portrait(canvas, stand, emblem));
    canvas.paragraph(words, &standing(game), if focus.is_on(&game.card) { BOLD } else { PLAIN });
    let state = if game.saved.is_some() { "● continue" } else { "" };
    canvas
        .caption_right(area.last_row().inset(1, 0), span(state, Hue::from(game.card.theme).bold()));
}

/// A mode, hanging from its game's card.
fn twig(canvas: &mut Canvas, area: Area, mode: &TitleGame, is_last: bool, focus: &Focus<'_>) {
    let hue = Hue::from(mode.card.theme);
    canvas.fill(area.part(0, 0, 1, if is_last { 0 } else { area.height }), "│", FAINT);
    let name = span(
        format!(" {} ", focus.numbered(&mode.card)),
        if focus.is_on(&mode.card) { hue.badge() } else { hue.bold() },
    );
    let saved = span(if mode.saved.is_some() { " ●" } else { "" }, hue.bold());
    canvas.line(
        area,
        vec![span(if is_last { "╰" } else { "├" }, FAINT), name, span("mode", FAINT), saved],
    );
    canvas.paragraph(area.part(2, 1, area.width, area.height), &standing(mode), PLAIN);
    focus.offer(canvas, area, mode.card.option.as_ref());
}
