//! Nothing that is told goes unseen.

use super::player::{Player, STILL, games, letters, rows};
use crate::SeededDice;
use crate::session::warning;
use crate::terminal::{Key, Message, Settings};

/// Whether the words come in this order in what was seen, whatever is between them.
fn is_within(text: &str, seen: &str) -> bool {
    let mut rest = seen;
    let mut words = text.split_whitespace().map(letters);
    words.all(|word| rest.split_once(&word).map(|(_, after)| rest = after).is_some())
}

#[test]
fn every_word_that_the_scene_does_not_repeat_is_on_show_before_the_next_menu() {
    for (seed, launch) in (0..).zip(games().into_iter().cycle().take(8)) {
        let mut player = Player::new(Some(launch), seed, Settings { animates: true, ..STILL });
        let mut dice = SeededDice::new(seed);
        for _ in 0..150 {
            let mut seen = player.press(Key::Other).screen();
            while player.is_reading() {
                seen += &player.press(Key::Enter).press(Key::Other).screen();
            }
            for words in player.words.drain(..).filter(|words| !words.is_passing) {
                assert!(is_within(&words.text, &letters(&seen)), "{:?} in\n{seen}", words.text);
            }
            let line = player.any_answer(&mut dice);
            player.answer(&line);
        }
    }
}

#[test]
fn the_key_that_skips_an_animation_does_not_turn_its_page_too() {
    let haunt = games().into_iter().find(|launch| launch.game().id() == "haunt");
    let mut player = Player::new(haunt, 1, Settings { animates: true, ..STILL });
    let mut dice = SeededDice::new(1);
    while player.host.told.last().is_none_or(|event| event.kind != "keepsake") {
        assert!(player.host.told.len() < 500, "no ghost is caught");
        let line = player.press(Key::Other).any_answer(&mut dice);
        player.answer(&line);
    }
    assert!(player.model.is_animating());
    assert!(player.press(Key::Enter).is_reading());
}

#[test]
fn a_number_on_the_last_page_brings_the_menu_back() {
    let mut player = Player::at("haunt", 1);
    player.play_until(|player| {
        let mut ahead = player.model.clone();
        ahead.update(Message::Key(Key::Char('2')));
        player.is_reading() && rows(&ahead.draw()).concat().contains("▶ 2")
    });
    assert!(!player.write("2").press(Key::ClearLine).is_reading());
}

#[test]
fn the_log_scrolls_back_to_its_first_line_at_any_size() {
    for size in [(80, 24), (160, 30)] {
        let mut player = Player::at("duel", 1);
        player.play_until(|player| player.host.told.len() > 100).read_on();
        player.send(Message::Resize(size));
        let latest = player.screen();
        (0..30).for_each(|_| _ = player.press(Key::PageUp));
        assert!(player.shows("The Duel (seed 1)") && !latest.contains("The Duel (seed 1)"));
        (0..30).for_each(|_| _ = player.press(Key::PageDown));
        assert_eq!(player.screen(), latest);
    }
}

#[test]
fn a_warning_stays_until_it_is_dismissed_and_is_repeated_on_leaving() {
    let mut player = Player::at("duel", 1);
    player.host.trouble = Some(warning("The disk is full.".into()));
    assert!(player.answer("1").write("pl").shows("The disk is full."));
    player.press(Key::ClearLine).press(Key::Enter);
    assert!(!player.shows("The disk is full.") && player.shows("NOT SAVED"));
    assert!(!player.answer("player").shows("NOT SAVED"));
    assert_eq!(Vec::from_iter(player.model.parting_words()), ["warning: The disk is full."]);
}
