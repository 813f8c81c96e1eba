//! The coach thinks while the keys go on.

use super::player::{Player, model_of};
use crate::lab::coach::Hint;
use crate::session::View;
use crate::stage::{Advice, PageKind, Response};
use crate::terminal::{Key, Message};

/// Presses a key that asks the coach, and keeps the advice back.
fn ask(player: &mut Player, key: Key) -> Message {
    let request = player.model.update(Message::Key(key)).unwrap();
    let Response::Question(question) = player.director.carry_out(request, &mut player.host) else {
        panic!("not slow")
    };
    let (number, advice) = question.think();
    Message::Advised(number, advice)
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
    let Message::Advised(number, Advice::Review { mut page }) = ask(&mut player, Key::BackTab)
    else {
        panic!()
    };
    let PageKind::Review(chart) = &mut page.kind else { panic!() };
    chart.moments[0].chance = [0.3, 1.0];
    player.send(Message::Advised(number, Advice::Review { page }));
    assert!(player.shows("100% ┤░") && player.shows(" 0% ┤█"), "{}", player.screen());
}

#[test]
fn only_certainty_is_shown_as_0_or_100() {
    let cases = [
        (true, 1e-15, ["<0.1%", ">99.9%"]),
        (true, 0.0, [" 0.0%", "100.0%"]),
        (false, 0.004, ["~1 ", "~99 "]),
    ];
    for (exact, least, shown) in cases {
        let mut player = Player::at("duel", 7);
        player.answer("1");
        let Message::Advised(number, _) = ask(&mut player, Key::Tab) else { panic!() };
        let options = [("player".into(), least), ("monster".into(), 1.0 - least)].into();
        player.send(Message::Advised(
            number,
            Hint { exact, options, ..Hint::default() }.told("").into(),
        ));
        assert!(shown.iter().all(|figure| player.shows(figure)), "{}", player.screen());
    }

    let mut player = Player::at("haunt", 1);
    player.answer("easy").answer("Wren").read_on();
    let mut view = player.host.session.view();
    let View::Haunt(haunt) = &mut view else { panic!() };
    let kinds = haunt.hunt.as_mut().unwrap().rooms[0].may_hide.values_mut();
    kinds.zip([0.001, 0.999]).for_each(|(chance, odd)| *chance = odd);
    player.model = model_of(&view, player.prompt());
    assert!(player.shows(" <1%") && player.shows(" >99%"), "{}", player.screen());
}
