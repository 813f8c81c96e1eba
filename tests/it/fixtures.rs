//! What each format version stored still opens. The files are never regenerated.

use std::path::Path;

use grimling::internal::session::{Profile, replay};
use grimling::{Rules, SeededDice};
use serde_json::{Value, json};

use crate::support::{Home, Ran, any_answer, games, open};

pub fn fixture(name: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name))
        .unwrap()
}

/// Makes whole rules a mod that takes nothing from today's.
fn remove_the_rest(today: &Value, rules: &mut Value) {
    let (Value::Object(today), Value::Object(rules)) = (today, rules) else { return };
    for (key, value) in today {
        remove_the_rest(value, rules.entry(key).or_insert(false.into()));
    }
}

/// A stored recording's answers, typed into the real program under the recorded rules, with a
/// `hint` and a `review` now and then.
pub fn play_again(name: &str) -> Ran {
    let (game, recording) = (name.split('-').next().unwrap(), fixture(&format!("{name}-v1.jsonl")));
    let lines: Vec<Value> =
        recording.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let mut typed = String::new();
    for (step, pair) in lines.windows(2).enumerate() {
        // The ranch's coach searches afresh each time, so it is asked only in the first region.
        let is_asked = step % 10 == 9
            && (game != "ranch" || step < 120)
            && ["attack", "tool", "fight"].map(Value::from).contains(&pair[0]["then"]["prompt"]);
        typed += &format!(
            "{}{}\n",
            if is_asked { "hint\nreview\n" } else { "" },
            pair[1]["answer"].as_str().unwrap()
        );
    }
    let home = Home::new();
    let today: Value = toml::from_str(&home.run("rules show", "").out).unwrap();
    let mut rules = json!({ "release": today["release"], game: lines[0]["rules"] });
    remove_the_rest(&today[game], &mut rules[game]);
    home.write("rules.toml", toml::to_string(&rules).unwrap());
    home.run(
        &format!(
            "{game} --json --no-save --rules rules.toml --seed {}",
            lines[0]["seed"].as_str().unwrap()
        ),
        typed,
    )
}

#[test]
fn version_1_recordings_replay_to_their_ends() {
    for (game, kind, times) in
        [("duel", "level_up", 2), ("haunt", "result", 6), ("ranch", "warden_beaten", 7)]
    {
        let home = Home::new();
        home.write("stored.jsonl", fixture(&format!("{game}-v1.jsonl")));
        let ran = home.run("replay stored.jsonl --json", "");
        assert_eq!((ran.status, ran.of_type(kind).len()), (0, times), "{game}: {}", ran.err);
    }
}

#[test]
fn a_version_1_save_opens_whole() {
    let home = Home::new();
    home.write("profiles/default.json", fixture("save-v1.json"));
    let stored: Value = serde_json::from_str(&fixture("save-v1.json")).unwrap();
    let title = home.run("--json", "").object();
    for card in title["state"]["games"].as_array().unwrap() {
        let kept = stored["records"].get(card["id"].as_str().unwrap());
        assert_eq!(&card["records"], kept.unwrap_or(&json!({})));
    }
    for (game, prompt, facts) in [
        (
            "duel",
            "attack",
            json!({ "/experience": 212, "/player/health": 41, "/player/spent": ["magic", "block"] }),
        ),
        (
            "haunt",
            "tool",
            json!({ "/name": "Zoë {ghost}", "/caught": 3, "/rooms/0/id": "music_room" }),
        ),
        (
            "ranch",
            "fight",
            json!({ "/keeper/level": 12, "/team/0/name": "Gristle", "/team/0/attacks/magical": 22 }),
        ),
    ] {
        let ran = home.run(&format!("{game} --json"), "continue\n1\n");
        let resumed = &ran.of_type("prompt")[1];
        assert_eq!(
            (resumed["id"].as_str(), ran.of_type("warning").len(), ran.of_type("error").len()),
            (Some(prompt), 0, 0)
        );
        for (pointer, value) in facts.as_object().unwrap() {
            assert_eq!(resumed["state"].pointer(pointer), Some(value), "{game}{pointer}");
        }
    }
}

#[test]
fn a_saved_climb_and_puzzle_progress_open_whole() {
    let home = Home::new();
    home.write("profiles/default.json", fixture("save-v2-modes.json"));
    let (climb, puzzle) = (home.run("climb --json", "continue\n"), home.run("puzzle --json", ""));
    assert!(climb.of_type("warning").is_empty() && puzzle.of_type("warning").is_empty());
    let run = &climb.of_type("prompt")[1]["state"];
    assert_eq!((&run["scene"], &run["coins"]), (&json!("fight"), &json!(157)));
    assert_eq!(run["relics"][2]["id"], "fools_bladder");
    assert_eq!(run["team"][0]["traits"][0]["id"], "pestilent");
    assert_eq!(puzzle.of_type("prompt")[0]["state"]["progress"][0]["helped"], 2);
}

#[test]
fn recordings_of_a_climb_and_of_puzzles_replay_to_their_ends() {
    for (name, steps) in
        [("climb-v1.jsonl", 109), ("climb-continued-v1.jsonl", 113), ("puzzle-v1.jsonl", 7)]
    {
        assert_eq!(replay(fixture(name).as_bytes(), &mut |_| ()).unwrap().steps, steps, "{name}");
    }
}

#[test]
fn a_boss_fight_with_keepsakes_opens_whole_and_its_recording_replays() {
    let home = Home::new();
    home.write("profiles/default.json", fixture("save-v2-keepsakes.json"));
    let ran = home.run("haunt --json", "continue\nhorn\n");
    let [_, resumed, after] = &ran.of_type("prompt")[..] else { panic!("{}", ran.out) };
    assert!(ran.of_type("warning").is_empty() && ran.of_type("error").is_empty());
    let keepsakes = resumed["state"]["keepsakes"].as_array().unwrap().iter();
    let found = Vec::from_iter(keepsakes.filter(|it| it["found"] == true).map(|it| &it["id"]));
    assert_eq!(found, ["wool", "lamp", "horn"]);
    assert_eq!(resumed["state"]["final_boss"]["id"], "canon_furthermore");
    assert_eq!([resumed, after].map(|it| &it["state"]["keepsakes"][3]["uses_left"]), [1, 0]);
    let [stored, now] = [fixture("save-v2-keepsakes.json"), home.read("profiles/default.json")]
        .map(|save| {
            serde_json::from_str::<Value>(&save).unwrap()["records"]["haunt"]["book"].take()
        });
    assert!(stored.is_object() && holds(&now, &stored));

    home.write("stored.jsonl", fixture("haunt-keepsakes-v1.jsonl"));
    let ran = home.run("replay stored.jsonl --json", "");
    assert_eq!(ran.status, 0, "{}", ran.err);
    for kind in ["rumour", "keepsake", "bolts", "rebound", "boss_mend", "page"] {
        assert!(!ran.of_type(kind).is_empty(), "{kind}");
    }
}

#[test]
fn a_gauntlet_in_mid_fight_opens_whole_and_its_recording_replays() {
    let home = Home::new();
    home.write("profiles/default.json", fixture("save-v2-gauntlet.json"));
    let ran = home.run("gauntlet --json", "continue\n");
    assert!(ran.of_type("warning").is_empty() && ran.of_type("error").is_empty());
    let [mut stored, now] = [fixture("save-v2-gauntlet.json"), home.read("profiles/default.json")]
        .map(|save| serde_json::from_str::<Value>(&save).unwrap());
    // The marks have moved to the ledger.
    let run = stored["games"]["gauntlet"]["state"].as_object_mut().unwrap();
    let marks = &now["ledger"]["gauntlets"]["tries"][0]["marks"];
    assert_eq!(run.shift_remove("is_coached").unwrap(), marks["coached"]);
    assert_eq!(run.shift_remove("is_retry").unwrap(), marks["repeated"] == true);
    assert!(holds(&now["games"]["gauntlet"]["state"], &stored["games"]["gauntlet"]["state"]));
    let resumed = &ran.of_type("prompt")[1];
    assert_eq!((&resumed["id"], &resumed["state"]["number"]), (&json!("attack"), &json!(4)));

    home.write("stored.jsonl", fixture("gauntlet-v1.jsonl"));
    let ran = home.run("replay stored.jsonl --json", "");
    assert_eq!(ran.status, 0, "{}", ran.err);
    for kind in ["rewarded", "poisoned", "harm", "stolen", "hurt", "kept_off", "run_end"] {
        assert!(!ran.of_type(kind).is_empty(), "{kind}");
    }
}

#[test]
fn a_version_1_file_of_puzzles_opens() {
    let home = Home::new();
    home.write("p.txt", fixture("puzzles-v1.txt"));
    let ran = home.run("puzzle 2 --file p.txt --json", "");
    let opened = &ran.of_type("puzzle")[0];
    assert_eq!((&opened["id"], &opened["of"]), (&json!("abc2c83a"), &json!(2)));
}

const FIRST_GAMES: [&str; 3] = ["duel", "haunt", "ranch"];

#[test]
fn the_first_releases_recordings_replay_to_their_ends() {
    let names = ["plain", "modded"].map(|kind| FIRST_GAMES.map(|game| format!("{kind}-{game}")));
    for name in names.concat() {
        let recording = fixture(&format!("release-1/{name}.jsonl"));
        let steps = recording.lines().filter(|line| line.starts_with("{\"answer\"")).count();
        let replayed = replay(recording.as_bytes(), &mut |_| ()).unwrap();
        assert_eq!((replayed.steps, replayed.is_cut_short), (steps as u64, false), "{name}");
    }
}

#[test]
fn the_third_releases_daily_climb_replays_to_its_end() {
    let recording = fixture("release-3/daily-climb.jsonl");
    let replayed = replay(recording.as_bytes(), &mut |_| ()).unwrap();
    assert_eq!((replayed.steps, replayed.is_cut_short), (57, false));
}

/// Whether `now` has all that `stored` has. It may have more fields.
fn holds(now: &Value, stored: &Value) -> bool {
    match (now, stored) {
        // A retuning ends the review of a fight under way.
        (_, Value::Object(fields)) => {
            fields.iter().all(|(name, field)| name == "choices" || holds(&now[name], field))
        }
        (Value::Array(now), Value::Array(stored)) => {
            now.len() == stored.len()
                && now.iter().zip(stored).all(|(now, stored)| holds(now, stored))
        }
        (Value::Number(now), Value::Number(stored)) => now.as_f64() == stored.as_f64(),
        _ => now == stored,
    }
}

#[test]
fn the_first_releases_saves_open_whole_and_play_on() {
    for name in ["plain", "modded", "finished"] {
        let text = fixture(&format!("release-1/{name}-save.json"));
        let stored: Value = serde_json::from_str(&text).unwrap();
        let profile = Profile::from_bytes(text.as_bytes()).unwrap();
        assert_eq!(profile.warnings(), [""; 0], "{name}");
        for (game, launch) in games().filter(|(game, _)| stored["games"][game].is_object()) {
            let (mut session, _) = open(&launch, 0, profile.clone(), &Rules::built_in());
            let mut recording = session.answer(b"continue").recorded.unwrap().to_line();
            let now: Value = serde_json::from_slice(&session.profile().to_bytes()).unwrap();
            for part in ["state", "luck", "mod"] {
                assert!(
                    holds(&now["games"][game][part], &stored["games"][game][part]),
                    "{name}: {game} {part}"
                );
            }
            assert_eq!(now["records"], stored["records"]);
            let mut dice = SeededDice::new(1);
            for _ in 0..200 {
                let reply =
                    session.answer(any_answer(&session.bare_prompt(), &mut dice).as_bytes());
                recording += &reply.recorded.unwrap().to_line();
            }
            assert_eq!(replay(recording.as_bytes(), &mut |_| ()).unwrap().steps, 200);
            assert_eq!(
                Profile::from_bytes(&session.profile().to_bytes()).unwrap().warnings(),
                [""; 0]
            );
        }
    }
}

#[test]
fn the_first_releases_rules_files_load_and_play() {
    let home = Home::new();
    for name in ["all-rules", "full-tables", "no-burn"] {
        home.write("mod.toml", fixture(&format!("release-1/{name}.toml")));
        assert_eq!(home.run("rules check mod.toml --json", "").object()["ok"], true, "{name}");
        let shown = home.run("rules show --rules mod.toml", "").out;
        home.write("shown.toml", &shown);
        let [once, twice] = [shown, home.run("rules show --rules shown.toml", "").out];
        assert_eq!(
            toml::from_str::<Value>(&once).unwrap(),
            toml::from_str::<Value>(&twice).unwrap()
        );
        for game in FIRST_GAMES {
            let ran = home.run(
                &format!("{game} --json --no-save --seed 1 --rules mod.toml"),
                "1\n".repeat(20),
            );
            assert_eq!((ran.status, ran.of_type("prompt").len()), (0, 21), "{name}: {game}");
        }
    }
}
