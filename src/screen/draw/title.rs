//! The title screen: the name, the Monster, and a card for each game.

use super::{art, lettering, scenery};
use crate::screen::area::Area;
use crate::screen::canvas::{Canvas, span};
use crate::screen::frame::Target;
use crate::screen::palette::{FAINT, Hue, PLAIN};
use crate::screen::scene::rows_of;
use crate::session::{GameCard, TitleView};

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

const EMBLEMS: [(&str, [&str; 4]); 5] = [
    ("duel", [r" .-.     /\_/\", r"(o o)|_ ( >.<)", r"/|_|\|_><VVVV>", r" / \     m  m"]),
    ("haunt", [r" .-.   .-.", r"(o o) (o o)", r"| O \ / ~ |", r"`~^~' `~^~'"]),
    ("ranch", [r"       \)_(/", r" ,v,  ( o o )", r"(o.o) /  v  \", r"\/\/  (_m_m_)"]),
    ("climb", [r"         |>", r" ,v,   _/^\", r"(o.o)_/  . \/\", r"_/\/_/ .'    \"]),
    ("puzzle", [r"       .--.", r" ,v,   '  _)", r"(o.O)    |", r"\/\/     o"]),
];

pub fn draw(canvas: &mut Canvas, area: Area, view: &TitleView, selected: usize) {
    let (night, below) = area.split_top(area.height - 7);
    let (cards, records) = below.centred(108, below.height).split_top(6);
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
    canvas.centre(name.row(5), span("monster games with honest odds", PLAIN.italic()));
    art::portrait(canvas, mascot, &rows_of(&view.mascot), Hue::Orange);
    for (index, game) in view.games.iter().enumerate() {
        let place = cards.column(index as i32, view.games.len() as i32);
        let hue = [Hue::Orange, Hue::Violet, Hue::Green, Hue::Gold, Hue::Teal][index % 5];
        card(canvas, place, game, hue, index == selected);
        canvas.target(place, Target::Choice(index));
        if index == selected {
            let figures = game.records.labelled().map(|(label, value)| format!("{label} {value}"));
            canvas.paragraph(
                records.inset(2, 0),
                &figures.collect::<Vec<String>>().join(" · "),
                hue.style(),
            );
        }
    }
}

fn card(canvas: &mut Canvas, area: Area, game: &GameCard, hue: Hue, is_selected: bool) {
    canvas.panel(area, if is_selected { hue.bold() } else { FAINT }, is_selected);
    canvas.caption(area.inset(1, 0), span(game.title, hue.bold()));
    let emblem =
        EMBLEMS.iter().find(|(id, _)| *id == game.id).map(|(_, rows)| rows.map(String::from));
    if let Some(emblem) = emblem {
        art::portrait(canvas, area.inset(1, 1), &emblem, hue);
    }
    let state =
        if game.saved.is_some() { span("● saved", hue.style()) } else { span("○ new", FAINT) };
    canvas.caption_right(area.last_row().inset(1, 0), state);
}
