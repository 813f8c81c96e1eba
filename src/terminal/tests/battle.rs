use super::player::{Player, STILL, games};
use crate::games::ranch::position::Team;
use crate::games::ranch::skirmish::SkirmishFlags;
use crate::games::ranch::tests::rules;
use crate::session::Launch;
use crate::terminal::Key;

fn at_battle() -> Player {
    Player::new(games().into_iter().find(|launch| launch.game().id() == "battle"), 1, STILL)
}

#[test]
fn a_code_is_shown_whole_with_nothing_through_it_and_printed_on_leaving() {
    let mut player = at_battle();
    player.answer("share").press(Key::Enter).answer("share");
    let told = player.host.told.last().unwrap().clone();
    let code = told.fields["code"].as_str().unwrap();
    assert!(
        code.len() > 80 && String::from_iter(player.screen().split_whitespace()).contains(code)
    );
    player.answer("quit");
    assert_eq!(Vec::from_iter(player.model.parting_words()), [&told.text]);
}

#[test]
fn a_battle_ends_on_its_verdict_and_can_be_fought_again() {
    let mut player = at_battle();
    let arena =
        |player: &Player| Vec::from_iter(player.screen().lines().take(10).map(String::from));
    let opening = arena(&player);
    player.answer("run").read_on();
    assert!(player.model.showing.scene.is_over && player.shows("Fight it again?"));
    player.answer("yes");
    assert_eq!(arena(&player), opening);
}

#[test]
fn a_challenge_shows_any_name_and_leaves_its_lines_to_paste() {
    let code = include_str!("../../../tests/fixtures/team-v1.txt");
    let own = Team::from_code(code, rules()).unwrap();
    for name in ["{keeper} {}".to_owned(), "霊".repeat(32), "\u{200f}שלום\u{200b}".into()] {
        let mut rival = Team { keeper: name.clone(), ..own.clone() };
        rival.monsters.iter_mut().for_each(|one| one.name.clone_from(&name));
        let rival = Team::from_code(&rival.to_code(rules()), rules()).unwrap();
        let launch = Launch::battle(SkirmishFlags::challenge(&rival, Some(&own), rules()));
        let mut player = Player::new(Some(launch), 1, STILL);
        assert!(player.shows("A Challenge") && player.shows("challenges"));
        player.play_until(|player| player.shows("Grimling challenge:")).read_on();
        let lines = player.host.told.last().unwrap().text.clone();
        assert!(lines.contains(&name) && lines.ends_with(code.trim()));
        assert_eq!(Vec::from_iter(player.model.parting_words()), [&lines]);
        assert!(player.answer("share").shows("To fight your team with theirs"));
    }
}
