//! Colours, characters and the settings that choose them.

use std::collections::BTreeSet;

use ratatui::style::Color;

use super::player::{Player, STILL, games, rows};
use crate::SeededDice;
use crate::terminal::cells::Hue;
use crate::terminal::{Colours, Frame, Key, Settings};

/// The frames of a stretch of every game.
fn frames(settings: Settings) -> impl Iterator<Item = Frame> {
    games().into_iter().map(Some).chain([None]).flat_map(move |launch| {
        let (mut player, mut dice) = (Player::new(launch, 2, settings), SeededDice::new(2));
        (0..120).map(move |_| {
            let (frame, line) = (player.model.draw(), player.any_answer(&mut dice));
            player.read_on().answer(&line);
            frame
        })
    })
}

fn colours(colours: Colours) -> BTreeSet<u8> {
    let cells = frames(Settings { colours, ..STILL }).flat_map(|frame| frame.cells.content);
    let used = cells.flat_map(|cell| [cell.fg, cell.bg]).filter(|colour| *colour != Color::Reset);
    used.map(|colour| if let Color::Indexed(index) = colour { index } else { panic!("{colour}") })
        .collect()
}

/// WCAG's relative luminance of one of the 256 colours.
fn luminance(index: u8) -> f64 {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let channels = match index {
        232.. => [8 + 10 * (index - 232); 3],
        _ => [36, 6, 1].map(|unit| level((index - 16) / unit % 6)),
    };
    let linear = channels.map(|channel| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4));
    0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
}

#[test]
fn every_colour_stands_out_from_both_black_and_white() {
    for colour in colours(Colours::Many) {
        let light = luminance(colour) + 0.05;
        assert!(light / 0.05 >= 3.0 && 1.05 / light >= 2.3, "colour {colour}");
    }
    assert!(colours(Colours::Sixteen).is_subset(&[1, 2, 3, 5, 6, 12].into()));
    assert!(colours(Colours::None).is_empty());
}

#[test]
fn text_has_a_contrast_of_four_on_both_black_and_white() {
    use Hue::*;
    for hue in [Red, Orange, Gold, Green, Teal, Blue, Violet, Pink, Grey] {
        let Some(Color::Indexed(colour)) = hue.style().fg else { panic!("{hue:?}") };
        let light = luminance(colour) + 0.05;
        assert!(light / 0.05 >= 4.0 && 1.05 / light >= 4.0, "{hue:?}");
    }
}

#[test]
fn a_name_is_measured_as_it_is_drawn() {
    assert_eq!(crate::terminal::cells::text::width("ｶﾞﾝﾀﾞﾑ"), 6);
    for name in ["ｶﾞﾝﾀﾞﾑ", "لالالا", "हिन्दी"] {
        let mut player = Player::at("haunt", 1);
        player.answer("easy").answer(name).read_on();
        assert!(player.shows(&format!("Which room, {name}? ")), "{}", player.screen());
        assert!(player.reach("battle").shows(&format!("╭ {name} ─")), "{}", player.screen());
    }
}

#[test]
fn sixteen_colours_are_sent_in_their_own_codes() {
    let frame = Player::new(None, 1, Settings { colours: Colours::Sixteen, ..STILL }).model.draw();
    let sent = frame.escapes_from(None);
    assert!(sent.contains(";35m") && !sent.contains("38;5"));
}

#[test]
fn ascii_has_a_stand_in_for_every_character_drawn() {
    let asks = |frame: &Frame| rows(frame).concat().matches('?').count();
    for (plain, fancy) in frames(Settings { is_ascii: true, ..STILL }).zip(frames(STILL)) {
        assert!(plain.escapes_from(None).is_ascii());
        assert_eq!(asks(&plain), asks(&fancy), "{}", rows(&plain).join("\n"));
    }
}

#[test]
fn sending_only_the_changes_gives_the_terminal_the_whole_frame() {
    let mut terminal = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
    let mut shown: Option<Frame> = None;
    let mut wide = Player::at("haunt", 1);
    let named = [wide.answer("easy").write("霊の狩人").model.draw(), wide.answer("x").model.draw()];
    for frame in named.into_iter().chain(frames(STILL)) {
        terminal.process(frame.escapes_from(shown.as_ref()).as_bytes());
        let seen = terminal.screen().rows(0, 80).map(|row| row.trim_end().to_owned());
        assert_eq!(seen.collect::<Vec<String>>(), rows(&frame));
        shown = Some(frame);
    }
}

#[test]
fn both_halves_of_a_wide_character_are_wiped() {
    let mut player = Player::at("haunt", 1);
    let wide = player.answer("easy").write("霊").model.draw();
    let (x, y) = player.find("霊");
    let sent = player.press(Key::Backspace).model.draw().escapes_from(Some(&wide));
    let mut terminal = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
    terminal.process(format!("\x1b[{};{}H##{sent}", y + 1, x + 1).as_bytes());
    assert!(!terminal.screen().contents().contains('#'));
}

#[test]
fn a_long_wide_name_moves_nothing_else() {
    let places = ["Al".to_owned(), "霊".repeat(32)].map(|name| {
        let mut player = Player::at("haunt", 1);
        player.answer("easy").answer(&name).read_on();
        let boss = player.find(" health");
        let screen = rows(&player.reach("battle").model.draw());
        (boss, player.find("catch, for"), screen[2].clone())
    });
    assert_eq!(places[0], places[1]);
}
