use super::player::{Player, STILL, games};
use crate::screen::Key;
use crate::session::Shared;

fn at_battle() -> Player {
    Player::new(games().into_iter().find(|launch| launch.game().id() == "battle"), 1, STILL)
}

#[test]
fn a_code_is_shown_whole_with_nothing_through_it_and_printed_on_leaving() {
    let mut player = at_battle();
    player.answer("share").press(Key::Enter).answer("share");
    let told = player.host.told.last().unwrap().clone();
    let code = &told.fact::<Shared>().unwrap().code;
    assert!(
        code.len() > 80 && String::from_iter(player.screen().split_whitespace()).contains(code)
    );
    player.answer("quit");
    assert_eq!(player.model.parting_words(), std::slice::from_ref(&told.text));
}

#[test]
fn a_battle_ends_on_its_verdict_and_can_be_fought_again() {
    let mut player = at_battle();
    let arena =
        |player: &Player| Vec::from_iter(player.screen().lines().take(10).map(String::from));
    let opening = arena(&player);
    player.answer("run").read_on();
    assert!(player.model.scene.is_over() && player.shows("Fight it again?"));
    player.answer("yes");
    assert_eq!(arena(&player), opening);
}
