//! What only the browser version asks of a session: links and coming back.

use super::*;
use crate::engine::day::Day;
use crate::engine::event::to_json;
use crate::engine::prompt::Input;
use crate::lab::coach::CoachFact;

const TEAM: &str = include_str!("../../tests/fixtures/team-v1.txt");

fn today() -> Option<Day> {
    "2027-03-14".parse().ok()
}

fn open(launch: Option<Launch>, profile: Profile, seed: u64) -> Result<(Session, Reply), String> {
    Session::visit(Opening {
        rules: Rules::built_in(),
        profile,
        seed,
        launch,
        is_recorded: false,
        today: None,
    })
}

fn follow(link: &str, profile: Profile) -> Result<Session, String> {
    let Link { launch, seed } = Link::read(link, today(), &profile, &Rules::built_in())?;
    open(launch, profile, seed.unwrap_or(1)).map(|(session, _)| session)
}

fn first_answer(session: &Session) -> String {
    match session.prompt().input {
        Input::Menu { .. } => session.prompt().options().next().unwrap().0.to_string(),
        Input::Number { min, .. } => min.to_string(),
        Input::Name { .. } => String::new(),
    }
}

#[test]
fn a_link_gives_the_flags_of_its_command() {
    for (link, game, flags) in [
        ("#duel&level=3&health-ups=1", "duel", r#"{"level":3,"health_ups":1}"#),
        ("Haunt&DIFFICULTY=Hard", "haunt", r#"{"difficulty":"hard"}"#),
        ("ranch&name=Zo%C3%AB%20%26%207", "ranch", r#"{"name":"Zoë & 7"}"#),
        ("seed=5&climb&daily", "climb", r#"{"day":"2027-03-14"}"#),
        ("gauntlet&card=4821", "gauntlet", r#"{"card":4821}"#),
        ("puzzle=17.", "puzzle", r#"{"number":17}"#),
        ("puzzle&day=2027-01-02", "puzzle", r#"{"day":"2027-01-02"}"#),
    ] {
        let read = Link::read(link, today(), &Profile::default(), &Rules::built_in()).unwrap();
        let launch = read.launch.unwrap();
        assert_eq!((launch.game.id(), &*launch.flags.to_string()), (game, flags));
        assert!(follow(link, Profile::default()).unwrap().is_playing(), "{link}");
    }
}

#[test]
fn a_broken_link_says_why() {
    let cut = format!("battle={}", &TEAM[..40]);
    for (link, cause) in [
        ("dual", "\"dual\" is not a game; a link names duel, haunt, ranch, battle"),
        ("puzzle_file", "is not a game"),
        ("duel&seed=x", "a seed is a whole number"),
        ("duel&tier=1", "duel has no \"tier\"; it takes level, health_ups, first and seed"),
        ("duel&level=2&level=3", "it gives \"level\" twice"),
        ("duel&first=nobody", "expected `player` or `monster`"),
        ("gauntlet&card=0", "a card is numbered from 1"),
        ("puzzle&file=x", "puzzle has no \"file\""),
        ("puzzle=-1", "the number \"-1\" is not a whole number"),
        ("puzzle=99999", "there is no puzzle 99999"),
        ("puzzle=3&daily", "more than one of"),
        ("climb&day=2027-02-30", "February 2027 has no day 30"),
        ("ranch&name=%FF", "is not UTF-8"),
        ("ranch&name=%1B%5B2J", "control"),
        ("%1B%5B2J", "\"\\u{1b}[2j\" is not a game"),
        ("battle", "this is not a code"),
        (&cut, "the code is cut off"),
    ] {
        let error = follow(link, Profile::default()).err().unwrap();
        assert!(error.contains(cause), "{link}: {error}");
    }
}

#[test]
fn commands_become_links_and_other_words_stay() {
    let text = "Pip beat grimling duel\nYour turn: grimling puzzle 17\n  grimling climb --mountain 5 --tier 0\ngrimling duel <b>";
    let linked = "Pip beat grimling duel\nYour turn: P#puzzle=17\n  P#climb&mountain=5&tier=0\ngrimling duel <b>";
    assert_eq!(with_links(text, "P"), linked);
}

#[test]
fn whatever_a_friend_sends_is_read_as_a_link() {
    for (pasted, link) in [
        ("grimling climb --daily", "climb&daily"),
        (" puzzle 17.\r\n", "puzzle=17"),
        ("Grimling gauntlet 7: beat 2 of 10\ngrimling gauntlet --card 7", "gauntlet&card=7"),
        ("Your turn: https://example.org/grimling/#puzzle=3\n", "puzzle=3"),
        ("grim3ab\n  c4", "battle=grim3abc4"),
        ("Your turn:\ngrimling battle grim3ab c4", "battle=grim3abc4"),
        ("hello", "hello"),
    ] {
        assert_eq!(link_in(pasted), link);
    }
}

#[test]
fn a_visit_saves_nothing_before_its_first_answer() {
    let (rules, profile) = (Rules::built_in(), Profile::default());
    let Link { launch, .. } = Link::read("puzzle=3", today(), &profile, &rules).unwrap();
    let opening = Opening { rules, profile, seed: 1, launch, is_recorded: false, today: None };
    let (mut session, _) = Session::visit(opening).unwrap();
    assert!(session.can_go_back() && session.profile().summaries().next().is_none());
    assert!(session.answer(b"strike").changed);
    assert_eq!(session.profile().summaries().count(), 1);
}

#[test]
fn every_game_s_invitation_is_a_link_that_opens() {
    for launch in Launch::samples() {
        let (session, _) = open(Some(launch), Profile::default(), u64::MAX).unwrap();
        let linked = with_links(&session.to_paste().unwrap().lines, "");
        let friend = follow(linked.lines().last().unwrap(), Profile::default()).unwrap();
        // A puzzle from a file is sent as its fight.
        let their_link = with_links(&friend.to_paste().unwrap().lines, "");
        assert_eq!(their_link.lines().last(), linked.lines().last());
    }
}

#[test]
fn every_saved_game_is_picked_up_where_it_was_and_no_link_replaces_it() {
    for game in catalogue::all().filter(|game| game.is_saved()) {
        let (mut session, _) = open(None, Profile::default(), 1).unwrap();
        assert!(session.pick_up(game.id()).is_none() && session.is_at_title());
        session.answer(game.id().as_bytes());
        session.answer(b"help");
        session.answer(first_answer(&session).as_bytes());
        let (mut again, _) = open(None, session.profile().clone(), 2).unwrap();
        again.pick_up(game.id()).unwrap();
        assert_eq!(again.saved_game_in_play(), Some(game.id()));
        if !game.picks_up_unasked() {
            assert_eq!(to_json(again.view()), to_json(session.view()));
            let linked = follow(&format!("{}&seed=9", game.id()), session.profile().clone());
            let linked = linked.unwrap();
            assert_eq!((linked.prompt().id, linked.profile()), ("career", session.profile()));
        }
    }
}

#[test]
fn a_solved_puzzle_is_picked_up_with_its_result() {
    let mut session = follow("puzzle=1", Profile::default()).unwrap();
    while session.to_paste().is_none_or(|it| !it.is_result) {
        let CoachFact::Hint(hint) = session.consultation("hint").unwrap().run().fact else {
            panic!()
        };
        assert!(session.answer(hint.best.as_bytes()).advanced);
    }
    let (mut again, _) = open(None, session.profile().clone(), 2).unwrap();
    again.pick_up("puzzle").unwrap();
    assert_eq!(again.to_paste().unwrap().lines, session.to_paste().unwrap().lines);
}
