//! What every game has to do.

use grimling::internal::Input;
use grimling::internal::session::{Launch, Profile, Session, replay};
use grimling::{Rules, SeededDice};
use serde_json::{Value, json};

use crate::support::{any_answer, games, open, played, saved_games, seen};

#[test]
fn every_game_has_a_legal_answer_ends_its_fights_and_stays_loadable() {
    let rules = Rules::built_in();
    for (game, launch) in games() {
        for seed in 0..10 {
            let (mut session, _) = open(&launch, seed, Profile::default(), &rules);
            let (mut dice, mut results) = (SeededDice::new(seed), 0);
            for step in 0..300 {
                let reply =
                    session.answer(any_answer(&session.bare_prompt(), &mut dice).as_bytes());
                assert!(reply.advanced, "{game}: {:?}", reply.events);
                assert_eq!(reply.changed, launch.game().is_saved(), "{game}");
                assert!(
                    reply.events.iter().all(|event| !event.text.is_empty()),
                    "{:?}",
                    reply.events
                );
                results += reply.events.iter().filter(|event| event.kind() == "result").count();
                if step % 20 == 0 {
                    Profile::from_bytes(&session.profile().to_bytes()).unwrap();
                }
            }
            assert!(results > 0, "{game}, seed {seed}: no fight ended");
        }
    }
}

#[test]
fn every_game_repeats_by_seed_and_replays() {
    let rules = Rules::built_in();
    for (game, launch) in games() {
        let recording = |seed| played(&launch, seed, 200, &rules).1;
        assert_eq!(recording(1), recording(1), "{game}");
        assert_ne!(recording(1), recording(2), "{game}");
        assert_eq!(replay(recording(1).as_bytes(), &mut |_| {}).unwrap().steps, 200);
    }
}

#[test]
fn wrong_answers_and_questions_use_no_turn_and_no_dice() {
    let rules = Rules::built_in();
    for (game, launch) in games() {
        let (mut session, _) = open(&launch, 5, Profile::default(), &rules);
        // A puzzle's progress goes by whether the coach was asked, so its twin is marked alike.
        let (mut twin, _) = open(&launch, 5, Profile::default(), &rules);
        let mut dice = SeededDice::new(!5);
        for step in 0..60 {
            let before = seen(&session);
            let mut lines: Vec<&[u8]> = vec![b"\xff\xfe", b"no\x07such"];
            if !matches!(session.bare_prompt().input, Input::Name { .. }) {
                lines.extend([&b""[..], b"999999", b"HELP", b" status "]);
                lines.extend([&b"hint"[..], b"review"].iter().filter(|_| step % 10 == 9));
            }
            for line in lines {
                let reply = session.answer(line);
                assert!(!reply.advanced && reply.events.len() == 1, "{game}: {line:?}");
                assert_eq!(seen(&session), before);
            }
            assert!(session.answer(b"Quit").left);
            if step % 10 == 9 && game.starts_with("puzzle") {
                twin.consultation("hint");
            }
            let answer = any_answer(&session.bare_prompt(), &mut dice);
            session.answer(answer.as_bytes());
            twin.answer(answer.as_bytes());
        }
        // A game may note that the coach was asked, and that is all.
        let unmarked = |session: &Session| {
            let save = String::from_utf8(session.profile().to_bytes()).unwrap();
            let all = save.split_whitespace().collect::<String>() + &seen(session).to_string();
            all.replace("coached\":true", "coached\":false").replace(", coached", "")
        };
        assert_eq!(unmarked(&session), unmarked(&twin), "{game}");
    }
}

/// Whether stopping here comes back to here. The puzzles open at a puzzle, and never at a menu.
fn is_picked_up(launch: &Launch, session: &Session) -> bool {
    !launch.game().picks_up_unasked() || !json!(session.view())["fight"].is_null()
}

#[test]
fn stopping_and_continuing_at_every_prompt_changes_nothing() {
    let rules = Rules::built_in();
    for (game, launch) in saved_games() {
        let (mut unbroken, _) = open(&launch, 9, Profile::default(), &rules);
        let (mut broken, _) = open(&launch, 9, Profile::default(), &rules);
        let mut dice = SeededDice::new(9);
        for step in 0..300 {
            let answer = any_answer(&unbroken.bare_prompt(), &mut dice);
            assert_eq!(
                broken.answer(answer.as_bytes()).events,
                unbroken.answer(answer.as_bytes()).events
            );
            if !is_picked_up(&launch, &broken) {
                continue;
            }
            let profile = Profile::from_bytes(&broken.profile().to_bytes()).unwrap();
            (broken, _) = open(&launch, step, profile, &rules);
            assert_eq!(
                broken.bare_prompt().id != "career",
                launch.game().picks_up_unasked(),
                "{game}"
            );
            broken.answer(b"continue");
            assert_eq!(seen(&broken), seen(&unbroken), "{game}, step {step}");
        }
    }
}

/// All that is yet to be known lies in the dice, so other dice must look the same.
#[test]
fn nothing_shown_or_hinted_depends_on_rolls_to_come() {
    let rules = Rules::built_in();
    for (game, launch) in saved_games() {
        for answers in [3, 4, 8, 25] {
            let (mut session, _) = played(&launch, 3, answers, &rules);
            while !is_picked_up(&launch, &session) {
                session.answer(b"1");
            }
            let mut save: Value = serde_json::from_slice(&session.profile().to_bytes()).unwrap();
            save["games"][game]["luck"] = json!({ "dice": "1235", "flavour": "6789" });
            let (mut other, _) =
                open(&launch, 0, Profile::from_bytes(save.to_string().as_bytes()).unwrap(), &rules);
            other.answer(b"continue");
            assert_eq!(seen(&other), seen(&session), "{game}");
            assert_eq!(other.answer(b"hint").events, session.answer(b"hint").events, "{game}");
        }
    }
}
