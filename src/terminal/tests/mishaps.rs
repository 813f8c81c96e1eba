//! What must not choose anything: a paste, a double click, a hasty Enter.

use super::player::{Player, model_of};
use crate::engine::prompt::{Choice, Prompt};
use crate::stage::Request;
use crate::terminal::{Key, Message};

/// The question that a saved game brings, with its `new` marked.
fn career() -> Player {
    let mut player = Player::at("duel", 1);
    player.reach("upgrade").press(Key::Escape).answer("duel").host.answers.clear();
    let choices = vec![
        Choice::new("continue", "Continue"),
        Choice::new("new", "New game").replacing(),
        Choice::new("other", "Other"),
    ];
    let prompt = Prompt::menu("career", "You have a saved game.", choices);
    player.model = model_of(&player.host.session.view(), prompt);
    player
}

#[test]
fn only_a_yes_replaces_a_saved_game() {
    let mut player = career();
    for line in ["", "2", "no", "new", "eggs"] {
        assert!(player.answer("2").shows("replace your saved game?") && player.shows("▶ 2 No"));
        assert!(player.answer(line).shows("▶ 2 New game"), "{line}");
    }
    assert!(player.answer("new").press(Key::Escape).shows("▶ 2 New game"));
    let at = player.find("New game");
    (0..2).for_each(|_| player.send(Message::Click(at)));
    assert!(player.shows("▶ 1 Yes") && player.host.answers.is_empty());
    assert!(!player.model.admit_burst_key(Key::Enter));
    let mut leaving = player.model.clone();
    assert_eq!(leaving.update(Message::Key(Key::EndOfInput)), Some(Request::Answer("quit".into())));
    assert_eq!(player.answer("y").host.answers, ["new"]);
}

#[test]
fn a_paste_fills_in_a_name_and_answers_nothing() {
    let mut player = Player::at("haunt", 1);
    player.send(Message::Paste("easy\r".into()));
    assert!(player.shows("Pasted text chooses nothing.") && player.host.answers == ["haunt"]);
    player.answer("easy").send(Message::Paste("\r\nAda\x1b\r\n2\r\n".into()));
    assert!(!player.shows("Pasted") && player.prompt().id == "name");
    assert!(player.press(Key::Enter).read_on().shows("Which room, Ada?"));
}

#[test]
fn enter_chooses_nothing_in_a_window_too_small_to_show_it() {
    let mut player = Player::at("duel", 1);
    player.send(Message::Resize((30, 10)));
    assert_eq!(player.press(Key::Enter).host.answers, ["duel"]);
}

#[test]
fn an_option_called_hint_is_chosen_and_does_not_ask_the_coach() {
    let prompt = Prompt::menu("event", "Well?", vec![Choice::new("hint", "Drop a hint")]);
    let mut model = model_of(&Player::at("duel", 1).host.session.view(), prompt);
    "hint".chars().for_each(|letter| _ = model.update(Message::Key(Key::Char(letter))));
    assert_eq!(model.update(Message::Key(Key::Enter)), Some(Request::Answer("hint".into())));
}
