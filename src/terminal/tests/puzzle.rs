use super::player::{Player, STILL};
use crate::Rules;
use crate::games::ranch::puzzle::PuzzleFlags;
use crate::session::Launch;
use crate::terminal::Key;

/// The sample file, with its first puzzle made a lesson.
pub fn at_a_lesson() -> Player {
    taught("A blow that always lands beats a bigger one that may miss, if both fell the foe.", 1)
}

fn taught(teaching: &str, seed: u64) -> Player {
    let mut flags = PuzzleFlags::sample(Rules::built_in().ranch());
    let mut lines = Vec::from_iter(flags.file.iter().flat_map(|it| it.lines()).map(String::from));
    lines[1] += &format!(" | Sure things | {teaching}");
    flags.file = Some(lines.join("\n"));
    Player::new(Some(Launch::puzzle_file(flags)), seed, STILL)
}

#[test]
fn each_screen_of_a_puzzle() {
    let mut player = at_a_lesson();
    insta::assert_snapshot!("lesson", player.read_on().screen());
    insta::assert_snapshot!("facts", player.press(Key::Char('/')).screen());
    insta::assert_snapshot!("slip", player.press(Key::Enter).answer("brace").read_on().screen());
    player.answer("undo").answer("strike").answer("strike");
    insta::assert_snapshot!("solved", player.read_on().screen());
}

#[test]
fn the_goal_and_the_teaching_stay_in_sight() {
    let mut player = at_a_lesson();
    for line in ["nudge", "strike", "brace", "why", "undo"] {
        player.read_on().answer(line);
        assert!(player.shows("a certain win, in 2 turns") && player.shows("Sure things."));
    }
}

#[test]
fn odds_that_were_left_on_do_not_give_the_next_puzzle_away() {
    let mut player = at_a_lesson();
    assert!(player.read_on().press(Key::Tab).answer("strike").read_on().model.wants_odds());
    player.answer("strike").read_on().answer("yes").read_on();
    assert!(!player.model.wants_odds());
}

#[test]
fn the_latest_lines_to_paste_are_printed_on_leaving() {
    let mut player = at_a_lesson();
    for line in ["nudge", "strike", "strike", "yes", "strike", "strike", "grade", "quit"] {
        player.read_on().answer(line);
    }
    let kept = Vec::from_iter(player.model.parting_words());
    let [lines] = kept[..] else { panic!("{kept:?}") };
    assert!(lines.contains("Solved cleanly"));
}

#[test]
fn a_puzzle_opens_at_its_menu_however_little_room_its_lesson_leaves() {
    let player = taught(&"Do not miss. ".repeat(18), u64::MAX);
    assert!(player.shows("Haymaker") && player.shows("You face"), "{}", player.screen());
}
