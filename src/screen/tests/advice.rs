//! The coach thinks while the keys go on.

use super::player::Player;
use crate::screen::{Key, Message, Response};

/// Presses a key that asks the coach, and keeps the advice back.
fn ask(player: &mut Player, key: Key) -> Message {
    let request = player.model.update(Message::Key(key)).unwrap();
    let Response::Slow(question) = request.carry_out(&mut player.host) else { panic!("not slow") };
    question.think()
}

#[test]
fn keys_work_while_the_coach_thinks_and_late_advice_is_dropped() {
    let mut player = Player::at("duel", 7);
    player.answer("3").answer("2").answer("player");
    let first = ask(&mut player, Key::Tab);
    assert!(player.press(Key::Down).shows("▶ 2 Special"));
    assert!(player.shows("The coach is thinking") && player.shows("quit leave"));
    assert!(!player.model.wants_odds());
    player.answer("normal").send(first);
    assert!(!player.shows("★") && player.model.wants_odds());

    player.press(Key::Tab);
    let (hint, review) = (ask(&mut player, Key::Tab), ask(&mut player, Key::BackTab));
    player.send(hint);
    assert!(player.shows("The coach is thinking") && !player.shows("★"));
    player.send(review);
    assert!(!player.shows("The coach is thinking") && player.model.wants_odds());
}
