//! What keys and clicks do.

use std::time::Duration;

use super::player::{Player, STILL};
use crate::terminal::{Key, Message, Settings};

fn duel(settings: Settings) -> Player {
    let mut player = Player::new(None, 7, settings);
    player.answer("duel").answer("3").answer("2").answer("player");
    player.host.answers.clear();
    player
}

#[test]
fn arrows_j_k_and_numbers_move_the_highlight_and_only_enter_answers() {
    let mut player = duel(STILL);
    assert!(player.press(Key::Down).shows("▶ 2 Special"));
    assert!(player.write("jjk").shows("▶ 3 Magic"));
    assert!(player.press(Key::Home).press(Key::Up).shows("▶ 4 Stun"), "Block is locked");
    assert!(player.write("2").shows("▶ 2 Special"));
    assert!(player.host.answers.is_empty());
    assert!(player.press(Key::Enter).shows("Player uses special!"));
    assert!(player.read_on().shows("▶ 1 Normal"), "the spent attack loses the highlight");
}

#[test]
fn a_word_that_begins_with_k_is_still_that_word() {
    let has_kitchen =
        |player: &Player| player.prompt().choices().iter().any(|it| it.id == "kitchen");
    let mut halls = (0..50).map(|seed| {
        let mut player = Player::at("haunt", seed);
        player.answer("easy").answer("jk?").read_on();
        player
    });
    let mut player = halls.find(has_kitchen).unwrap();
    assert!(player.shows("Which room, jk??"), "in a name they are letters");
    assert!(player.answer("kstatus").shows("Details"), "k only moved the highlight");
    assert!(player.answer("kitchen").shows("Kitchen. "));
}

#[test]
fn a_wrong_answer_is_refused_as_in_line_mode() {
    let mut player = duel(STILL);
    assert!(player.answer("s").shows("\"s\" could mean special or stun."));
    assert!(player.answer("5").shows("Block is locked until level 4."));
    assert!(player.shows("turn 1"));
}

#[test]
fn escape_undoes_one_thing_at_a_time() {
    let mut player = duel(STILL);
    assert!(!player.write("?").press(Key::Escape).shows("Help"));
    assert!(!player.write("mag").press(Key::Escape).shows("> mag"));
    assert_eq!(player.prompt().id, "attack");
    assert_eq!(player.press(Key::Escape).prompt().id, "game");
    assert!(!player.press(Key::Escape).model.has_left);
}

#[test]
fn the_mouse_points_chooses_and_presses_the_keys_on_show() {
    let mut player = duel(STILL);
    player.send(Message::Hover(player.find("Magic")));
    assert!(player.shows("▶ 3 Magic"));
    player.send(Message::Click(player.find("Stun")));
    assert!(player.shows("Player uses stun!"));
    player.send(Message::Click(player.find("? help")));
    assert!(player.shows("Help"));

    let mut player = Player::at("haunt", 1);
    player.reach("room").send(Message::Click((70, 9)));
    assert_eq!(player.host.answers.last().unwrap(), "8", "the last room of the plan");
}

#[test]
fn the_odds_follow_each_turn_until_they_are_turned_off() {
    let mut player = duel(STILL);
    assert!(player.press(Key::Tab).shows("exact chance to win"));
    assert!(!player.answer("normal").shows("exact chance to win"), "those odds are stale");
    player.send(Message::Idle);
    assert!(player.shows("exact chance to win") && !player.model.wants_odds());
    assert!(!player.press(Key::Tab).shows("exact chance to win"));
    player.model.update(Message::Key(Key::Tab));
    assert!(player.shows("The coach is thinking"));
}

#[test]
fn odds_that_were_on_in_one_game_do_not_mark_the_next() {
    let mut player = duel(STILL);
    player.press(Key::Tab).press(Key::Escape).answer("gauntlet").read_on().send(Message::Idle);
    assert!(!player.model.wants_odds() && !player.shows("chance to win"));
    let end = player.reach("again").host.told.iter().rfind(|told| told.kind == "run_end").unwrap();
    assert_eq!(end.fields["coached"], false);
}

#[test]
fn a_bar_drains_and_a_key_ends_the_animation_without_being_lost() {
    let (mut player, mut still) = (duel(Settings { animates: true, ..STILL }), duel(STILL));
    player.answer("magic").send(Message::Tick(Duration::from_millis(250)));
    assert!(player.model.is_animating() && player.shows("▒"), "{}", player.screen());
    assert!(!still.answer("magic").model.is_animating());
    assert_eq!(player.answer("stun").write("j").screen(), still.answer("stun").write("j").screen());
    assert!(!player.model.is_animating());
    player.answer("normal").send(Message::Tick(Duration::from_secs(4)));
    assert!(!player.model.is_animating());
}
