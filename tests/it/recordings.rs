//! Recordings replay, and notice when they should not.

use grimling::Rules;
use grimling::internal::session::{Launch, ReplayError, replay};
use serde_json::{Value, json};

use crate::support::{Home, mutations, played, saved_games};

const RECORD: &str = "duel --seed 1 --level 3 --health-ups 0 --first player --record r.jsonl";

fn lines(recording: &str) -> Vec<Value> {
    recording.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn joined(lines: &[Value]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}

#[test]
fn a_recording_needs_no_mod_file_and_touches_no_profile() {
    let home = Home::new();
    home.write("mod.toml", "duel.player.attack_max = 9\nduel.attacks.special = false");
    let live = home.run(&format!("{RECORD} --json --rules mod.toml"), "2\nwrong\nhelp\n1\n");
    let elsewhere = Home::new();
    elsewhere.write("r.jsonl", format!("\u{feff}{}", home.read("r.jsonl").replace('\n', "\r\n")));
    let replayed = elsewhere.run("replay r.jsonl --json", "");
    assert_eq!((replayed.status, replayed.of_type("hit")), (0, live.of_type("hit")));
    assert_eq!(replayed.of_type("verified")[0]["steps"], 2);
    assert!(!elsewhere.path().join("profiles").exists());
}

#[test]
fn a_continued_game_records_where_it_began() {
    for (game, launch) in saved_games().filter(|(_, launch)| launch.game().blurb().is_some()) {
        let home = Home::new();
        home.run(game, "1\n1\n1\n");
        let answers = if launch.game().picks_up_unasked() { "2\n1\n" } else { "continue\n2\n1\n" };
        let live = home.run(&format!("{game} --json --record r.jsonl"), answers);
        let steps = 2 - live.of_type("error").len();
        assert!(steps > 0);
        assert_eq!(home.run("replay r.jsonl --json", "").of_type("verified")[0]["steps"], steps);
    }
}

fn steps_in(home: &Home) -> Value {
    home.run("replay r.jsonl --json", "").of_type("verified")[0]["steps"].clone()
}

#[test]
fn a_recording_is_added_to_and_never_replaced() {
    let home = Home::new();
    home.run(RECORD, "1\n1\n");
    let mut earlier = home.read("r.jsonl");
    home.run("duel --record r.jsonl", "quit\n");
    assert_eq!(home.read("r.jsonl"), earlier);
    for (command, answers, steps) in [
        ("duel", "continue\n1\n", 3),
        ("duel --level 1 --first player", "new\n1\n", 4),
        ("haunt --no-save", "1\n", 5),
        // Two games in one sitting.
        ("--no-save", "puzzle\npuzzles\nno\nduel\n1\n", 8),
    ] {
        assert_eq!(home.run(&format!("{command} --record r.jsonl"), answers).status, 0);
        assert!(home.read("r.jsonl").starts_with(&earlier));
        assert_eq!(steps_in(&home), steps, "{command}");
        earlier = home.read("r.jsonl");
    }
}

#[test]
fn a_recording_goes_on_from_its_last_whole_line_after_a_crash() {
    let home = Home::new();
    let record = format!("{RECORD} --no-save");
    home.run(&record, "1\n1\n");
    let whole = home.read("r.jsonl");
    for (length, padding, kept) in [(whole.len() - 1, 0, 2), (whole.len() - 9, 512, 1), (40, 0, 0)]
    {
        home.write("r.jsonl", whole[..length].to_owned() + &"\0".repeat(padding));
        home.run(&record, "1\n");
        assert_eq!(steps_in(&home), kept + 1);
        assert!(lines(&home.read("r.jsonl")).len() > kept);
    }
}

#[test]
fn no_command_writes_over_a_recording_that_it_cannot_add_to() {
    let home = Home::new();
    home.run(RECORD, "1\n1\n");
    let whole = home.read("r.jsonl");
    let held = std::fs::File::open(home.path().join("r.jsonl")).unwrap();
    held.lock().unwrap();
    home.run(RECORD, "").assert_fails(1, "is being recorded to");
    drop(held);
    for spoilt in [format!("\u{feff}{whole}"), whole.replacen('\n', "\nx", 1)] {
        home.write("r.jsonl", &spoilt);
        home.run(RECORD, "").assert_fails(1, "is a recording that is damaged");
        for command in ["lab report", "lab puzzles --count 1"] {
            home.run(&format!("{command} --out r.jsonl"), "").assert_fails(1, "is a recording");
        }
        assert_eq!(home.read("r.jsonl"), spoilt);
    }
}

#[test]
fn a_divergence_exits_1_and_names_its_step() {
    let home = Home::new();
    home.run(RECORD, "1\n1\n");
    let recorded = lines(&home.read("r.jsonl"));
    for (line, pointer, value, step) in [
        (2, "/answer", json!("special"), "step 2"),
        (1, "/answer", json!("block"), "step 1"),
        (2, "/then/events/0/damage", json!(99), "step 2"),
        (0, "/rules/monster/health", json!(26), "step 1"),
        (0, "/seed", json!("2"), "step 0"),
    ] {
        let mut changed = recorded.clone();
        *changed[line].pointer_mut(pointer).unwrap() = value;
        home.write("changed.jsonl", joined(&changed));
        home.run("replay changed.jsonl", "").assert_fails(1, &format!("diverges at {step}"));
    }
}

#[test]
fn recording_never_overwrites_another_kind_of_file() {
    let home = Home::new();
    home.write("r.jsonl", "my thesis");
    home.run(RECORD, "").assert_fails(1, "is not a recording");
    home.run("replay r.jsonl", "").assert_fails(1, "not a sound recording");
    assert_eq!(home.read("r.jsonl"), "my thesis");
}

#[test]
fn a_recording_cut_off_by_a_crash_replays_as_far_as_it_goes() {
    let recording = played(&Launch::duel(Default::default()), 1, 5, &Rules::built_in()).1;
    let header = recording.find('\n').unwrap();
    for length in 0..recording.len() {
        let whole_steps = recording[..length + 1].matches('\n').count() as u64;
        match replay(&recording.as_bytes()[..length], &mut |_| {}) {
            Ok(replayed) => assert_eq!(replayed.steps + 1, whole_steps),
            Err(error) => assert!(length < header && matches!(error, ReplayError::Unreadable(_))),
        }
    }
}

#[test]
fn a_recording_with_a_changed_value_never_panics() {
    let recorded = lines(&played(&Launch::duel(Default::default()), 1, 6, &Rules::built_in()).1);
    let mut noticed = 0;
    for (at, line) in recorded.iter().enumerate() {
        for mutation in mutations(line) {
            let mut changed = recorded.clone();
            changed[at] = mutation;
            let verdict = replay(joined(&changed).as_bytes(), &mut |event| {
                assert!(!event.text.contains('\x1b'))
            });
            noticed += usize::from(verdict.is_err_and(|error| !error.to_string().contains('\x1b')));
        }
    }
    assert!(noticed > 300, "{noticed}");
}
