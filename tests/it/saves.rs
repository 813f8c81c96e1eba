//! A game is never lost.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Stdio};
use std::time::Duration;

use grimling::internal::session::{Launch, Profile, ProfileError};
use grimling::{Dice, Rules, SeededDice};
use serde_json::{Value, json};

use crate::support::{Home, any_answer, mutations, open, played, saved_games, seen};

const SAVE: &str = "profiles/default.json";
const DUEL: &str = "duel --json --seed 1 --level 1 --first player";

fn last_state(ran: &crate::support::Ran) -> Value {
    ran.of_type("prompt").pop().unwrap()["state"].take()
}

/// A game that has reached its first prompt, and so holds its profile.
fn running(home: &Home, args: &str) -> (Child, BufReader<ChildStdout>) {
    let mut child =
        home.command(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut out = BufReader::new(child.stdout.take().unwrap());
    (&mut out).lines().find(|line| line.as_ref().unwrap().contains("\"prompt\""));
    (child, out)
}

#[test]
fn flags_never_replace_a_save_without_asking() {
    let home = Home::new();
    let left = last_state(&home.run(DUEL, "1\n"));
    let before = home.read(SAVE);
    assert_eq!(home.run("duel --json --level 9", "").of_type("prompt")[0]["id"], "career");
    assert_eq!(home.read(SAVE), before);
    assert_eq!(last_state(&home.run("duel --json --level 9 --seed 2", "continue\n")), left);
    assert_eq!(last_state(&home.run("duel --json --level 9", "new\n"))["level"], 9);
}

#[test]
fn a_game_is_saved_from_its_first_answer_typed_or_given_as_a_flag() {
    let home = Home::new();
    home.run("haunt", "quit\n");
    assert!(!home.path().join(SAVE).exists());
    let house = last_state(&home.run("haunt --json --difficulty easy --name W", "quit\n"));
    assert_eq!(last_state(&home.run("haunt --json", "continue\n")), house);
}

#[test]
fn no_save_reads_and_writes_nothing_and_profiles_stay_apart() {
    let home = Home::new();
    home.run(&format!("{DUEL} --no-save"), "1\n");
    assert!(!home.path().join("profiles").exists());
    home.run(&format!("{DUEL} --profile Zoë"), "1\n");
    assert_eq!(home.run("duel --json", "").of_type("prompt")[0]["id"], "level");
    let listed = json!([{ "name": "Zoë", "games": { "duel": "level 1, 0 experience, in a fight" }, "problem": null }]);
    assert_eq!(home.run("profiles --json", "").object()["profiles"], listed);
}

#[test]
fn a_damaged_save_is_set_aside_and_the_backup_used() {
    let home = Home::new();
    let after_one = home.run(DUEL, "1\n1\n").of_type("prompt")[1]["state"].clone();
    for (number, damage) in [(1, "{\"version\": 1, \"ga"), (2, "")] {
        home.write(SAVE, damage);
        let ran = home.run(DUEL, "");
        assert!(
            ran.of_type("warning")[0]["message"]
                .as_str()
                .unwrap()
                .contains("backup, one answer older, is used")
        );
        assert_eq!(
            (ran.objects()[0]["type"].as_str(), last_state(&ran)),
            (Some("start"), after_one.clone())
        );
        assert_eq!(home.read(&format!("{SAVE}.damaged-{number}")), damage);
    }
    home.write(SAVE, "a");
    home.write(&format!("{SAVE}.bak"), "b");
    assert_eq!(home.run(DUEL, "1\n1\n").status, 0);
    assert_eq!([3, 4].map(|number| home.read(&format!("{SAVE}.damaged-{number}"))), ["a", "b"]);
}

#[test]
fn a_missing_save_is_replaced_by_its_backup() {
    let (home, backup) = (Home::new(), format!("{SAVE}.bak"));
    let after_one = home.run(DUEL, "1\n1\n").of_type("prompt")[1]["state"].clone();
    let kept = home.read(&backup);
    std::fs::remove_file(home.path().join(SAVE)).unwrap();
    assert!(home.run("profiles", "").out.contains("duel: level 1"));
    let ran = home.run(DUEL, "continue\n");
    assert!(ran.of_type("warning")[0]["message"].as_str().unwrap().contains("missing. The backup"));
    assert_eq!((last_state(&ran), home.read(&backup)), (after_one, kept));

    std::fs::remove_file(home.path().join(SAVE)).unwrap();
    home.write(&backup, "b");
    assert!(home.run(DUEL, "1\n1\n").out.contains("The backup was damaged"));
    assert_eq!(home.read(&format!("{SAVE}.damaged-1")), "b");
}

#[test]
fn a_game_that_is_set_aside_comes_back_from_the_backup_and_costs_the_others_nothing() {
    let home = Home::new();
    let duel = last_state(&home.run(DUEL, "1\n1\n"));
    let haunt = last_state(&home.run("haunt --json --difficulty easy --name W", "1\n"));
    let mut save: Value = serde_json::from_str(&home.read(SAVE)).unwrap();
    save["games"]["duel"]["state"]["level"] = json!(77);
    let backup = home.read(&format!("{SAVE}.bak"));
    home.write(SAVE, save.to_string());
    assert!(home.run("profiles", "").out.contains("duel cannot be opened"));
    assert_eq!(last_state(&home.run("haunt --json", "continue\n")), haunt);
    home.write(SAVE, save.to_string());
    home.write(&format!("{SAVE}.bak"), backup);
    let ran = home.run(DUEL, "continue\n1\n");
    assert!(ran.out.contains("cannot be opened") && ran.out.contains("backup's copy of your duel"));
    assert_eq!(ran.of_type("prompt")[1]["state"], duel);
    assert!(home.read(SAVE).contains("\"level\": 77"));
}

#[test]
fn a_profile_is_one_however_its_name_is_composed() {
    let home = Home::new();
    let is_saved = |name: &str| {
        let ran = home.run(&format!("{DUEL} --profile {name}"), "");
        assert_eq!(ran.status, 0, "{name}: {}", ran.err);
        ran.of_type("prompt")[0]["id"] == "career"
    };
    assert_eq!(["Jose\u{301}", "José", "हिन्दी", "हिन्दी"].map(is_saved), [false, true, false, true]);
    assert!(!is_saved(&"e\u{301}".repeat(32)));
    // The first release named the file as it was typed.
    let save = home.read("profiles/José.json");
    home.write("profiles/\u{1112}\u{1161}\u{11ab}.json", &save);
    assert_eq!(["\u{1112}\u{1161}\u{11ab}", "한"].map(is_saved), [true, true]);
    if cfg!(unix) {
        home.write("profiles/lpt².json", &save);
        assert!(is_saved("lpt²"));
    }
    for (name, cause) in [("COM¹", "device"), ("Lpt³", "device"), ("\u{301}a", "1 to 32")] {
        home.run(&format!("duel --profile {name}"), "").assert_fails(2, cause);
    }
    home.run(&format!("duel --profile {}", "न्दी".repeat(30)), "").assert_fails(2, "220 bytes");
}

#[test]
fn a_newer_or_oversized_save_is_left_untouched() {
    let home = Home::new();
    home.write(SAVE, "{\"version\": 99, \"worlds\": []}");
    home.run(DUEL, "1\n").assert_fails(1, "newer Grimling");
    assert_eq!(home.read(SAVE), "{\"version\": 99, \"worlds\": []}");
    std::fs::File::create(home.path().join(SAVE)).unwrap().set_len((64 << 20) + 1).unwrap();
    home.run(DUEL, "1\n").assert_fails(2, "at most 64 MiB");
}

#[test]
fn a_failed_save_is_told_at_once_keeps_the_old_one_and_is_tried_again() {
    let home = Home::new();
    home.run(DUEL, "1\n");
    let before = home.read(SAVE);
    let obstacle = home.path().join(format!("{SAVE}.tmp"));
    std::fs::create_dir(&obstacle).unwrap();
    let ran = home.run(DUEL, "continue\n1\n1\nquit\n");
    assert_eq!((ran.of_type("warning").len(), ran.of_type("prompt").len()), (1, 4));
    ran.assert_fails(1, "could not be saved");
    assert_eq!(home.read(SAVE), before);

    let (mut child, mut out) = running(&home, DUEL);
    child.stdin.as_ref().unwrap().write_all(b"continue\n1\n").unwrap();
    (&mut out).lines().find(|line| line.as_ref().unwrap().contains("\"hit\""));
    std::fs::remove_dir(&obstacle).unwrap();
    child.stdin.take().unwrap().write_all(b"quit\n").unwrap();
    assert!(child.wait().unwrap().success());
    assert_eq!(last_state(&home.run(DUEL, ""))["turns"], 2);
}

#[test]
fn a_profile_in_use_says_so_and_a_dead_process_frees_it() {
    let home = Home::new();
    let (mut child, _out) = running(&home, DUEL);
    home.run(DUEL, "").assert_fails(1, "in use");
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(home.run(DUEL, "").status, 0);
}

#[test]
fn a_game_saved_under_a_mod_says_so_and_keeps_it_unless_told_otherwise() {
    let home = Home::new();
    home.run(&format!("{DUEL} --set duel.player.health=99"), "1\n");
    assert!(
        home.run(&format!("{DUEL} --set duel.player.health=99"), "")
            .of_type("other_rules")
            .is_empty()
    );
    let ran = home.run(DUEL, "continue\n");
    assert_eq!(ran.of_type("other_rules")[0]["sources"], json!(["--set duel.player.health=99"]));
    assert_eq!(last_state(&ran)["player"]["max_health"], 99);
    assert_eq!(last_state(&home.run(DUEL, "switch\n"))["player"]["health"], 30);
    assert!(home.run(DUEL, "").of_type("other_rules").is_empty());
}

#[test]
fn a_save_from_before_a_retuning_carries_on() {
    let home = Home::new();
    home.run(&format!("{DUEL} --set duel.player.health=99"), "special\n");
    let mut save: Value = serde_json::from_str(&home.read(SAVE)).unwrap();
    save["games"]["duel"]["mod"] = json!(null);
    assert!(
        !Profile::from_bytes(save.to_string().as_bytes()).unwrap().warnings().is_empty(),
        "under today's rules it is impossible"
    );
    save["games"]["duel"]["edition"] = json!("an earlier one");
    home.write(SAVE, save.to_string());
    let player = &last_state(&home.run(DUEL, "continue\n"))["player"];
    assert_eq!([&player["health"], &player["spent"]], [&json!(30), &json!(["special"])]);
}

#[test]
fn killed_at_any_moment_the_profile_opens_at_the_last_reply_or_later() {
    const ENDLESS: &str = "--set duel.player.health=1000000 --set duel.monster.health=1000000 --set duel.flee_chance=0";
    let (home, args) = (Home::new(), format!("{DUEL} {ENDLESS}"));
    home.run(&args, "1\n");
    let mut dice = SeededDice::new(200);
    for round in 0..200 {
        let (mut child, mut out) = running(&home, &args);
        child
            .stdin
            .as_ref()
            .unwrap()
            .write_all(format!("continue\n{}", "1\n".repeat(40)).as_bytes())
            .unwrap();
        // Some kills wait for an answer, since on a busy machine the pause alone may reach none.
        if round % 4 == 0 {
            (&mut out).lines().filter(|line| line.as_ref().unwrap().contains("\"prompt\"")).nth(1);
        }
        std::thread::sleep(Duration::from_micros(dice.below(12_000).into()));
        child.kill().unwrap();
        child.wait().unwrap();
        let mut printed = String::new();
        out.read_to_string(&mut printed).unwrap();
        let replies = printed.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
        let replied =
            replies.filter_map(|reply| reply["state"]["turns"].as_u64()).max().unwrap_or(1);
        Profile::from_bytes(home.read(SAVE).as_bytes()).unwrap();
        let save: Value = serde_json::from_str(&home.read(SAVE)).unwrap();
        assert!(save["games"]["duel"]["state"]["bout"]["turns"].as_u64().unwrap() >= replied);
    }
    assert!(
        last_state(&home.run(&args, ""))["turns"].as_u64().unwrap() > 1,
        "no kill came during play"
    );
}

#[test]
fn a_save_cut_off_at_any_length_is_damaged() {
    for (game, launch) in saved_games() {
        let save = played(&launch, 2, 6, &Rules::built_in()).0.profile().to_bytes();
        for length in 0..save.trim_ascii_end().len() {
            assert!(
                matches!(Profile::from_bytes(&save[..length]), Err(ProfileError::Damaged(_))),
                "{game}"
            );
        }
    }
    assert!(
        Profile::from_bytes(
            format!("{{\"version\":1,\"games\":{}", "[".repeat(100_000)).as_bytes()
        )
        .is_err()
    );
}

fn plays_on_soundly(profile: Profile, launch: &Launch, rules: &Rules) {
    let (mut session, opening) = open(launch, 0, profile, rules);
    let (mut dice, mut events) = (SeededDice::new(1), opening.events);
    session.answer(b"continue");
    for _ in 0..12 {
        assert!(!seen(&session).to_string().contains("u{1b}"));
        events.extend(session.answer(b"status").events);
        events.extend(
            session.answer(any_answer(&session.bare_prompt(), &mut dice).as_bytes()).events,
        );
    }
    assert!(events.iter().all(|event| !event.text.contains('\x1b')));
    Profile::from_bytes(&session.profile().to_bytes()).unwrap();
}

#[test]
fn a_save_with_a_changed_value_is_refused_or_plays_on_soundly() {
    let rules = Rules::built_in();
    for (game, launch) in saved_games() {
        let mut refused = 0;
        for (answers, is_retuned) in [(1, false), (5, false), (5, true), (12, false), (40, true)] {
            let mut save: Value =
                serde_json::from_slice(&played(&launch, 2, answers, &rules).0.profile().to_bytes())
                    .unwrap();
            if is_retuned {
                save["games"][game]["edition"] = json!("an earlier one");
            }
            for changed in mutations(&save) {
                match Profile::from_bytes(changed.to_string().as_bytes()) {
                    Ok(profile) if profile.warnings().is_empty() => {
                        plays_on_soundly(profile, &launch, &rules)
                    }
                    _ => refused += 1,
                }
            }
        }
        assert!(refused > 100, "{game}");
    }
}

#[test]
fn impossible_duels_are_refused() {
    let home = Home::new();
    home.run(DUEL, "1\n");
    for (pointer, value) in [
        ("/level", json!(11)),
        ("/health_ups", json!(1)),
        ("/stage", json!("upgrade")),
        ("/bout/ending", json!("won")),
        ("/bout/now/player/health", json!(31)),
        ("/bout/now/monster/health", json!(0)),
        ("/bout/now/monster/spent", json!({ "magic": 1 })),
        ("/bout/now/player/stunned", json!(true)),
    ] {
        let mut save: Value = serde_json::from_str(&home.read(SAVE)).unwrap();
        *save["games"]["duel"]["state"].pointer_mut(pointer).unwrap() = value;
        assert!(
            !Profile::from_bytes(save.to_string().as_bytes()).unwrap().warnings().is_empty(),
            "{pointer}"
        );
    }
}
