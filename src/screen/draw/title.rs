//! The title screen: the name, the Monster, and a card for each game with its modes under it.

use ratatui::text::Span;

use super::{art, lettering, scenery};
use crate::screen::area::Area;
use crate::screen::canvas::{Canvas, span, width};
use crate::screen::frame::Target;
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};
use crate::screen::scene::rows_of;
use crate::session::{GameCard, TitleView};

pub const TAGLINE: &str = "monster games with honest odds";
/// The name and the Monster, on their ground.
pub const BANNER_ROWS: i32 = 8;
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

const EMBLEMS: [(&str, [&str; 4]); 3] = [
    ("duel", [r" .-.     /\_/\", r"(o o)|_ ( >.<)", r"/|_|\|_><VVVV>", r" / \     m  m"]),
    ("haunt", [r" .-.   .-.", r"(o o) (o o)", r"| O \ / ~ |", r"`~^~' `~^~'"]),
    ("ranch", [r"       \)_(/", r" ,v,  ( o o )", r"(o.o) /  v  \", r"\/\/  (_m_m_)"]),
];

pub fn draw(canvas: &mut Canvas, area: Area, view: &TitleView, selected: usize) {
    let families = Vec::from_iter(view.families());
    let modes = families.iter().map(|(_, modes)| modes.len() as i32).max().unwrap_or(0);
    // Each mode has a line about it where there are rows to spare.
    let mode_rows = if area.height >= BANNER_ROWS + CARD_ROWS + 3 * modes { 3 } else { 1 };
    let wanted = CARD_ROWS + modes * mode_rows;
    let has_cards = area.height >= BANNER_ROWS + CARD_ROWS;
    let (night, cards) = area.split_top(if has_cards {
        (area.height - wanted).max(BANNER_ROWS)
    } else {
        area.height
    });
    let (air, floor) = night.split_top(night.height - 1);
    let (sky, banner) = air.split_top(air.height - 7);
    scenery::stars(canvas, sky, Hue::Violet);
    if sky.height >= 4 {
        scenery::moon(canvas, sky.part(sky.width * 4 / 5, 1, 4, 3));
    }
    scenery::ground(canvas, floor, Hue::Green);
    let (name, mascot) = banner.centred(78, 7).split_left(51);
    let logo = if canvas.is_ascii {
        ASCII_LOGO.map(String::from).into()
    } else {
        lettering::blocks(&LOGO)
    };
    let place = art::standing(name.split_top(5).0, &logo);
    art::picture(canvas, place, &logo, |row, _| Hue::Violet.shade(row, 4));
    canvas.centre(name.row(5), span(TAGLINE, PLAIN.italic()));
    art::portrait(canvas, mascot, &rows_of(&view.mascot), Hue::Orange);
    if let Some(advice) = &view.advice {
        canvas.caption(floor.centred(width(advice) + 2, 1), span(advice, Hue::Gold.bold()));
    }
    let cards = cards.centred(108, cards.height);
    for (index, (game, modes)) in (0..).zip(&families) {
        let (place, mut below) = cards.column(index, families.len() as i32).split_top(CARD_ROWS);
        card(canvas, place, view, *game, selected);
        for (count, &mode) in (1..).zip(modes) {
            let own: Area;
            (own, below) = below.split_top(mode_rows);
            twig(canvas, own.inset(1, 0), view, mode, count == modes.len(), selected);
        }
    }
}

/// A mode has the colour of its game.
fn hue(view: &TitleView, place: usize) -> Hue {
    let family = view.families().position(|(game, modes)| game == place || modes.contains(&place));
    [Hue::Orange, Hue::Violet, Hue::Green, Hue::Gold, Hue::Teal][family.unwrap_or(0) % 5]
}

pub fn records(view: &TitleView, place: usize) -> Span<'static> {
    let figures =
        view.games[place].records.labelled().map(|(label, value)| format!("{label} {value}"));
    span(Vec::from_iter(figures).join(" · "), hue(view, place).style())
}

fn name(game: &GameCard, place: usize, hue: Hue, selected: usize) -> Span<'static> {
    let style = if place == selected { hue.badge() } else { hue.bold() };
    span(format!(" {} {} ", place + 1, game.title), style)
}

fn card(canvas: &mut Canvas, area: Area, view: &TitleView, place: usize, selected: usize) {
    let (game, hue, is_selected) = (&view.games[place], hue(view, place), place == selected);
    let inside = canvas.panel(area, if is_selected { hue.bold() } else { FAINT }, is_selected);
    canvas.line(area.inset(2, 0), name(game, place, hue, selected));
    let (picture, words) = inside.split_top(4);
    if let Some((_, emblem)) = EMBLEMS.iter().find(|(id, _)| *id == game.id) {
        art::portrait(canvas, picture, &emblem.map(String::from), hue);
    }
    canvas.paragraph(words, &game.standing(), if is_selected { BOLD } else { PLAIN });
    let state = match game.saved {
        Some(_) => span("● continue", hue.bold()),
        None if place == 0 && view.is_new() => span("▶ start here", Hue::Gold.bold()),
        None => Span::default(),
    };
    canvas.caption_right(area.last_row().inset(1, 0), state);
    canvas.target(area, Target::Choice(place));
}

/// A mode, hanging from its game's card.
fn twig(
    canvas: &mut Canvas,
    area: Area,
    view: &TitleView,
    place: usize,
    is_last: bool,
    selected: usize,
) {
    let (game, hue) = (&view.games[place], hue(view, place));
    canvas.fill(area.part(0, 0, 1, if is_last { 0 } else { area.height }), "│", FAINT);
    let stem = span(if is_last { "╰" } else { "├" }, FAINT);
    let saved = span(if game.saved.is_some() { " ●" } else { "" }, hue.bold());
    canvas.line(area, vec![stem, name(game, place, hue, selected), span("mode", FAINT), saved]);
    if area.height > 1 {
        canvas.paragraph(area.part(2, 1, area.width, area.height), &game.standing(), PLAIN);
    }
    canvas.target(area, Target::Choice(place));
}
