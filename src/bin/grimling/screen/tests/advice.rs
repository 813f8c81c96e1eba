//! The coach thinks while the keys go on.

use std::sync::mpsc;

use super::player::Player;
use crate::screen::Wake;
use crate::screen::adviser::Adviser;
use crate::screen::ui::{Key, Message, Outcome};

/// Presses a key that asks the coach, and keeps the advice back.
fn ask(player: &mut Player, key: Key) -> Message {
    let request = player.model.update(Message::Key(key)).unwrap();
    let Outcome::Slow(question) = request.carry_out(&mut player.table) else { panic!("not slow") };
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
fn only_the_latest_question_waits() {
    let ((sender, wakes), (begin, has_begun), (finish, may_finish)) =
        (mpsc::channel(), mpsc::channel(), mpsc::channel());
    let adviser = Adviser::start(sender).unwrap();
    adviser.ask(move || {
        begin.send(()).unwrap();
        may_finish.recv().unwrap()
    });
    has_begun.recv().unwrap();
    (2..=4).for_each(|number| adviser.ask(move || Message::Advised(number, None)));
    drop(adviser);
    finish.send(Message::Advised(1, None)).unwrap();
    let answered = wakes.iter().map(|wake| match wake {
        Wake::Message(Message::Advised(number, _)) => number,
        other => panic!("{other:?}"),
    });
    assert_eq!(answered.collect::<Vec<u64>>(), [1, 4]);
}
