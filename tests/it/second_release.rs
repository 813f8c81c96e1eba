//! All that the second release stored opens whole, replays and plays on, in the real program.
//!
//! `facts.json` and `codes.json` say what that release showed of each.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use grimling::{Dice, SeededDice};
use serde_json::{Value, json};

use crate::fixtures::fixture;
use crate::support::Home;

const SAVE: &str = "profiles/default.json";

fn stored(name: &str) -> String {
    fixture(&format!("release-2/{name}"))
}

fn stored_json(name: &str) -> Value {
    serde_json::from_str(&stored(name)).unwrap()
}

fn each(list: &Value, part: impl Fn(&Value) -> Value) -> Value {
    list.as_array().unwrap().iter().map(part).collect()
}

fn ids(list: &Value) -> Value {
    each(list, |item| item["id"].clone())
}

/// The parts of a game's state that `facts.json` lists.
fn held(game: &str, state: &Value) -> Value {
    let team = || {
        each(&state["team"], |it| {
            json!([it["name"], it["species"]["id"], it["generation"], it["level"], it["attacks"]])
        })
    };
    match game {
        "duel" => json!([
            state["level"],
            state["experience"],
            state["health_ups"],
            state["player"]["spent"]
        ]),
        "haunt" => {
            json!([state["name"], state["difficulty"], state["caught"], ids(&state["rooms"])])
        }
        "gauntlet" => json!([state["card"], state["number"], ids(&state["carried"])]),
        "ranch" => json!([state["monsters"], state["wardens_beaten"], state["fights"], team()]),
        "climb" => json!([
            state["mountain"],
            state["stretch"]["number"],
            state["stretch"]["taken"],
            each(&state["stretch"]["map"], |floor| each(floor, |place| place["stop"].clone())),
            state["coins"],
            ids(&state["relics"]),
            team()
        ]),
        "puzzle" => {
            let grades = state["progress"].as_array().unwrap().iter();
            let helped: u64 = grades.map(|grade| grade["helped"].as_u64().unwrap()).sum();
            json!([state["puzzle"]["id"], state["puzzle"]["played"], helped])
        }
        _ => panic!("facts.json has no {game}"),
    }
}

/// Runs a command, continues its saved game, and gives so many random answers. Nothing may be
/// refused or warned of, and all of it must replay. Gives each prompt of the game.
fn play(home: &Home, command: &str, answers: usize) -> Vec<Value> {
    let mut command_line = home.command(&format!("{command} --json --record played.jsonl"));
    let mut child = command_line.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut lines = BufReader::new(output).lines();
    let (mut dice, mut prompts) = (SeededDice::new(1), Vec::new());
    for line in &mut lines {
        let object: Value = serde_json::from_str(&line.unwrap()).unwrap();
        assert!(object["type"] != "error" && object["type"] != "warning", "{command}: {object}");
        if object["type"] != "prompt" {
            continue;
        }
        if object["id"] == "career" {
            writeln!(input, "continue").unwrap();
            continue;
        }
        let answer = any_answer(&object, &mut dice);
        prompts.push(object);
        if prompts.len() > answers {
            break;
        }
        writeln!(input, "{answer}").unwrap();
    }
    drop(input);
    lines.for_each(drop);
    assert!(child.wait().unwrap().success() && prompts.len() > answers, "{command}");
    let replayed = home.run("replay played.jsonl --json", "");
    assert_eq!(replayed.status, 0, "{command}: {}", replayed.err);
    // The answer that leaves a climb's old rules behind is recorded as the start of a game.
    let restarts = if command == "climb" { replayed.of_type("start").len() - 1 } else { 0 };
    assert!(replayed.of_type("answer").len() + restarts >= answers, "{command}");
    std::fs::remove_file(home.path().join("played.jsonl")).unwrap();
    prompts
}

fn any_answer(prompt: &Value, dice: &mut SeededDice) -> String {
    let options = prompt["options"].as_array().unwrap();
    match prompt["input"].as_str().unwrap() {
        "menu" if prompt["id"] == "again" => "yes".into(),
        "menu" => options[dice.below(options.len() as u32) as usize]["number"].to_string(),
        "number" => prompt["min"].to_string(),
        _ => "Ada".into(),
    }
}

fn opens_whole_and_plays_on(save: &str, facts: &Value) {
    let home = Home::new();
    home.write(SAVE, save);
    let records = &serde_json::from_str::<Value>(save).unwrap()["records"];
    let title = home.run("--json", "").object();
    for (game, facts) in facts.as_object().unwrap() {
        let mut cards = title["state"]["games"].as_array().unwrap().iter();
        let card = cards.find(|card| card["id"] == **game).unwrap();
        let counts = records[game].as_object().unwrap().iter().filter(|(_, it)| it.is_number());
        counts.for_each(|(name, count)| assert_eq!(&card["records"][name], count, "{game}"));

        // The second time, it is read from the save that today's program wrote.
        for answers in [0, 60] {
            let first = &play(&home, game, answers)[0];
            let found = json!({ "prompt": first["id"], "held": held(game, &first["state"]) });
            assert_eq!(&found, facts, "{game}");
        }
    }
    let profiles = home.run("profiles --json", "").object();
    assert_eq!(profiles["profiles"][0]["problem"], Value::Null);
}

#[test]
fn the_plain_save_opens_whole_and_plays_on() {
    opens_whole_and_plays_on(&stored("plain-save.json"), &stored_json("facts.json")["plain"]);
}

#[test]
fn the_modded_save_opens_whole_and_plays_on() {
    opens_whole_and_plays_on(&stored("modded-save.json"), &stored_json("facts.json")["modded"]);
}

#[test]
fn its_climb_goes_on_to_its_end_on_its_own_mountain_and_the_next_is_todays() {
    let home = Home::new();
    home.write(SAVE, stored("plain-save.json"));
    let prompts = play(&home, "climb", 400);
    let end = prompts.iter().position(|prompt| prompt["id"] == "again").unwrap();
    let floors = |prompt: &Value| prompt["state"]["stretch"]["map"].as_array().unwrap().len();
    let mountain = |prompt: &Value| prompt["state"]["mountain"].clone();
    assert!(
        prompts[..=end].iter().all(|it| floors(it) == 12 && mountain(it) == mountain(&prompts[0]))
    );
    assert!(prompts[end + 1..].iter().all(|it| floors(it) == 7));
}

#[test]
fn the_pages_database_holds_those_same_saves_and_that_mod() {
    let entries = &stored_json("page-database.json")["entries"];
    assert_eq!(entries["save"], stored("modded-save.json"));
    assert_eq!(
        each(&entries["kept"], |kept| kept["text"].clone()),
        json!([stored("plain-save.json")])
    );
    assert_eq!(
        each(&entries["mods"], |file| file["bytes"].clone()),
        json!([stored("mod.toml").as_bytes()])
    );
}

#[test]
fn every_recording_replays_to_its_end() {
    let plain = ["duel", "haunt", "gauntlet", "ranch", "climb", "puzzle"];
    for name in plain.map(|game| format!("plain-{game}")).iter().chain([&"modded-climb".into()]) {
        let (home, recording) = (Home::new(), stored(&format!("{name}.jsonl")));
        home.write("stored.jsonl", &recording);
        let ran = home.run("replay stored.jsonl --json", "");
        assert_eq!(ran.status, 0, "{name}: {}", ran.err);
        let verified = &ran.of_type("verified")[0];
        assert_eq!(
            (&verified["steps"], &verified["cut_short"]),
            (&json!(recording.lines().count() - 1), &json!(false)),
            "{name}"
        );
    }
}

#[test]
fn every_code_opens_with_its_foes_and_plays_on() {
    for (code, facts) in stored_json("codes.json").as_object().unwrap() {
        let first = &play(&Home::new(), &format!("battle {code} --seed 1"), 30)[0];
        let foes = each(&first["state"]["fight"]["foes"], |foe| {
            json!([foe["name"], foe["species"]["id"], foe["level"]])
        });
        assert_eq!(&json!({ "prompt": first["id"], "held": foes }), facts, "{code}");
    }
}

#[test]
fn every_puzzle_opens_and_is_still_won_in_its_turns() {
    let file = stored("puzzles.txt");
    for (line, number) in file.lines().skip(1).zip(1..) {
        let [id, grade, _idea, turns, code] = Vec::from_iter(line.split(' '))[..] else { panic!() };
        let home = Home::new();
        home.write("puzzles.txt", &file);
        let first = &play(&home, &format!("puzzle {number} --file puzzles.txt --seed 1"), 8)[0];
        let puzzle = &first["state"]["puzzle"];
        assert_eq!(puzzle["id"], id);
        assert_eq!([&puzzle["grade"], &puzzle["turns"]].map(Value::to_string), [grade, turns]);
        let odds = home.run(&format!("lab odds ranch {code} --json"), "").object();
        assert_eq!((&odds["low"], odds["turns"].to_string()), (&json!(1.0), turns.into()), "{id}");
    }
}

#[test]
fn the_mod_loads_whole_plays_and_is_the_one_in_the_modded_save() {
    let home = Home::new();
    home.write("mod.toml", stored("mod.toml"));
    let added = home.run("rules diff --rules mod.toml --json", "").object();
    assert_eq!(added["left_out"], json!([]));
    let changed = each(&added["changes"], |change| change["key"].clone());
    for key in ["traits.touchy", "relics.boot_scraper", "climb.purse", "climb.events.stile"] {
        assert!(changed.as_array().unwrap().contains(&json!(format!("ranch.{key}"))), "{changed}");
    }
    play(&home, "ranch --no-save --seed 1 --rules mod.toml", 60);
    let climb = play(&home, "climb --no-save --seed 1 --rules mod.toml", 60);
    assert_eq!(climb[1]["state"]["coins"], 60);

    home.write(SAVE, stored("modded-save.json"));
    for game in ["ranch", "climb"] {
        let ran = home.run(&format!("{game} --json --rules mod.toml"), "continue\n");
        assert_eq!((ran.of_type("other_rules").len(), ran.of_type("resumed").len()), (0, 1));
    }
}
