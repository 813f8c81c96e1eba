//! The coach thinks while the keys go on.

use super::player::Player;
use crate::lab::coach::Review;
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

#[test]
fn a_chance_that_is_only_bounded_has_a_band_above_its_bar() {
    let mut player = Player::at("duel", 7);
    player.answer("3").answer("2").answer("player").answer("normal");
    let Message::Advised(number, Some(event)) = ask(&mut player, Key::BackTab) else { panic!() };
    let mut review = event.fact::<Review>().unwrap().clone();
    (review.chart[0].chance, review.chart[0].high) = (0.3, Some(1.0));
    player.send(Message::Advised(number, Some(event.about(review))));
    assert!(player.shows("100% ┤░") && player.shows(" 0% ┤█"), "{}", player.screen());
}
