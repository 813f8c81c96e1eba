//! What holds on every screen, at every size, whatever is pressed.

use std::collections::HashSet;
use std::sync::LazyLock;
use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::player::{Player, STILL, games, rows};
use super::{climb, ranch};
use crate::SeededDice;
use crate::stage::Request;
use crate::terminal::{Key, Message, Model, Settings};

const KEYS: [Key; 18] = [
    Key::Enter,
    Key::Escape,
    Key::Backspace,
    Key::ClearLine,
    Key::Help,
    Key::Up,
    Key::Down,
    Key::Left,
    Key::Right,
    Key::Home,
    Key::End,
    Key::PageUp,
    Key::PageDown,
    Key::Char('j'),
    Key::Char('2'),
    Key::Char('/'),
    Key::Char(' '),
    Key::Char('霊'),
];

fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default() }
}

/// A model for each prompt of each game: in its animation, on its first page, and at its menu.
fn every_screen() -> Vec<Model> {
    let (mut screens, mut seen) = (Vec::new(), HashSet::new());
    for (game, launch) in games().into_iter().map(Some).chain([None]).enumerate() {
        let mut player = Player::new(launch, 5, Settings { animates: true, ..STILL });
        let mut dice = SeededDice::new(5);
        for _ in 0..600 {
            let kinds: Vec<&str> = player.host.told.drain(..).map(|event| event.kind).collect();
            let news = kinds.into_iter().chain([player.prompt().id]);
            if news.filter(|kind| seen.insert((game % games().len(), *kind))).count() > 0 {
                player.send(Message::Tick(Duration::from_millis(150)));
                screens.push(player.model.clone());
                while player.press(Key::Other).is_reading() {
                    screens.push(player.model.clone());
                    screens.push(player.press(Key::Enter).model.clone());
                }
                screens.push(player.model.clone());
            }
            let line = player.any_answer(&mut dice);
            player.answer(&line);
        }
    }
    screens.extend(ranch::tour().iter().map(|(_, model)| model.clone()));
    screens.extend(climb::tour());
    let mut player = Player::at("duel", 1);
    screens.push(player.reach("attack").press(Key::Tab).model.clone());
    for key in [Key::Help, Key::BackTab, Key::Escape, Key::PageUp] {
        screens.push(player.reach("again").press(key).model.clone());
    }
    screens
}

static SCREENS: LazyLock<Vec<Model>> = LazyLock::new(every_screen);

fn sizes() -> impl Strategy<Value = (u16, u16)> {
    prop_oneof![(1..=300u16, 1..=100u16), (79..=140u16, 23..=30u16), (39..=79u16, 23..=50u16)]
}

fn check_every_screen(size: (u16, u16)) {
    for mut model in SCREENS.clone() {
        model.update(Message::Resize(size));
        let rows = rows(&model.draw());
        assert_eq!(rows.len(), usize::from(size.1));
        let is_small = size.0 < 40 || size.1 < 24;
        let way_out = if is_small { "--plain" } else { "quit leave" };
        assert!(size.0 < 7 || rows.iter().any(|row| row.contains(way_out)), "{}", rows.join("\n"));
    }
}

#[test]
fn every_screen_is_drawn_at_the_extremes() {
    [(1, 1), (300, 1), (1, 100), (7, 1), (40, 24), (79, 100), (80, 24), (300, 100)]
        .into_iter()
        .for_each(check_every_screen);
}

#[test]
fn typing_quit_leaves_every_screen_and_does_nothing_on_the_way() {
    for mut model in SCREENS.clone() {
        let keys = "quit".chars().map(Key::Char).chain([Key::Enter]);
        let requests: Vec<Request> =
            keys.filter_map(|key| model.update(Message::Key(key))).collect();
        assert_eq!(requests, [Request::Answer("quit".into())]);
    }
}

#[derive(Clone, Debug)]
enum Act {
    Press(Key),
    Click(i32, i32),
    Wheel(i32, i32),
    Resize((u16, u16)),
    Wait(u64),
}

fn acts() -> impl Strategy<Value = Act> {
    prop_oneof![
        6 => Just(Act::Press(Key::Enter)),
        8 => select(&KEYS[..]).prop_map(Act::Press),
        2 => (0..100, 0..21).prop_map(|(x, y)| Act::Click(x, y)),
        1 => (0..30, select(&[-1, 1][..])).prop_map(|(y, step)| Act::Wheel(y, step)),
        1 => sizes().prop_map(Act::Resize),
        2 => (0..500u64).prop_map(Act::Wait),
    ]
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn every_screen_shows_the_way_out_at_any_size(size in sizes()) {
        check_every_screen(size);
    }

    #[test]
    fn after_any_input_quit_still_leaves(seed: u64, acts in prop::collection::vec(acts(), 200)) {
        let launch = games().swap_remove(seed as usize % games().len());
        let mut player = Player::new(Some(launch), seed, Settings { animates: true, ..STILL });
        for act in acts {
            player.send(match act {
                Act::Press(key) => Message::Key(key),
                Act::Click(x, y) => Message::Click((x, y)),
                Act::Wheel(y, step) => Message::Wheel((10, y), step),
                Act::Resize(size) => Message::Resize(size),
                Act::Wait(time) => Message::Tick(Duration::from_millis(time)),
            });
            player.model.draw();
        }
        player.press(Key::ClearLine).answer("quit");
        prop_assert!(player.model.has_left);
    }
}
