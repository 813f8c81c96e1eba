//! A fight's mark, a run's review, and practice.

use insta::assert_snapshot;

use super::player::Player;
use crate::stage::Response;
use crate::terminal::{Key, Message};

/// Takes the first option at every prompt, which is Strike in a fight.
fn trudge(player: &mut Player, until: &str) {
    while player.read_on().prompt().id != until {
        let (first, _) = player.prompt().options().next().unwrap();
        player.answer(&first.to_string());
    }
}

#[test]
fn health_on_the_options_is_not_called_a_chance() {
    let mut player = Player::at("climb", 8);
    trudge(&mut player, "fight");
    player.press(Key::Tab).answer("strike").read_on();
    player.send(Message::Idle);
    let (odds, screen) = (player.model.coach.odds.as_ref().unwrap(), player.screen());
    let health = odds.figures[&odds.best].strip_prefix("win: ").unwrap();
    assert_eq!(odds.legend, "health after a sure win");
    assert!(player.shows(&format!("★win: {health}")), "{screen}");
    assert!(player.shows(&format!("Ends with {health} health")), "{screen}");
    assert!(!player.shows("chance"), "{screen}");
}

#[test]
fn a_mark_comes_unasked_and_its_costliest_turn_can_be_tried_with_nothing_saved() {
    let mut player = Player::at("climb", 3);
    while !player.shows(" Try again: ") {
        player.read_on();
        trudge(&mut player, "fight");
        trudge(&mut player, "reward");
        assert!(player.model.wants_the_coach() && !player.shows("! why"));
        player.send(Message::Idle);
        assert!(player.shows("! why") && player.host.session.coaching_marks().is_some());
        player.press(Key::Char('!'));
    }
    assert_snapshot!("mark_page", player.screen());

    let saved = player.host.session.profile().to_bytes();
    player.press(Key::Char('1')).read_on();
    assert!(player.shows("practice") && player.prompt().id == "fight");
    player.answer("strike").answer("hint").read_on().press(Key::Escape);
    assert_eq!(player.read_on().prompt().id, "reward");
    assert_eq!(player.host.session.profile().to_bytes(), saved);
}

#[test]
fn a_lost_runs_review_shows_its_progress_can_be_left_and_leads_to_practice() {
    let mut player = Player::at("climb", 3);
    trudge(&mut player, "again");
    player.send(Message::Idle);
    assert!(player.shows("Accuracy "), "{}", player.screen());
    assert!(player.model.parting_words().any(|words| words.contains("% accuracy ")));

    let request = player.model.update(Message::Key(Key::Tab)).unwrap();
    let Response::Question(question) = player.director.carry_out(request, &mut player.host) else {
        panic!("not slow")
    };
    let (number, advice) = question.think();
    assert!(player.model.update(Message::Advised(number, advice.clone())).is_some());
    assert!(player.shows("The coach is reviewing: "));
    assert!(!player.press(Key::Escape).shows("The coach is"));
    assert!(player.model.update(Message::Advised(number, advice)).is_none());

    assert_snapshot!("run_review", player.press(Key::Tab).screen());
    let saved = player.host.session.profile().to_bytes();
    player.press(Key::Char('1'));
    trudge(&mut player, "again");
    assert!(player.shows("The practice is over") && !player.shows("To paste"));
    assert!(player.answer("no").read_on().shows("Climb again?"));
    assert_eq!(player.host.session.profile().to_bytes(), saved);
}
