//! What each format version stored still opens. The files are never regenerated.

use std::path::Path;

use serde_json::{Value, json};

use crate::support::{Home, Ran};

fn fixture(name: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name))
        .unwrap()
}

/// A stored recording's answers, typed into the real program under the recorded rules, with a
/// `hint` and a `review` now and then.
pub fn play_again(game: &str) -> Ran {
    let recording = fixture(&format!("{game}-v1.jsonl"));
    let lines: Vec<Value> =
        recording.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let mut typed = String::new();
    for (step, pair) in lines.windows(2).enumerate() {
        let is_asked = step % 10 == 9
            && ["attack", "tool", "fight"].map(Value::from).contains(&pair[0]["then"]["prompt"]);
        typed += &format!(
            "{}{}\n",
            if is_asked { "hint\nreview\n" } else { "" },
            pair[1]["answer"].as_str().unwrap()
        );
    }
    let home = Home::new();
    home.write("rules.toml", toml::to_string(&json!({ game: lines[0]["rules"] })).unwrap());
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
        assert_eq!(card["records"], stored["records"][card["id"].as_str().unwrap()]);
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
