//! `share` at home, and `grimling battle` with a team's code.

use std::collections::BTreeMap;
use std::fs::{self, File};

use grimling::Rules;
use grimling::internal::ranch::Team;
use grimling::internal::session::Profile;
use serde_json::{Value, json};

use crate::fixtures::fixture;
use crate::support::{Home, Ran, run};

const SAVE: &str = "profiles/default.json";

pub fn stored_code() -> String {
    fixture("team-v1.txt").trim().into()
}

/// Loses any challenge: it strikes, waits out a stun and sends in whoever is left.
pub fn flailing() -> String {
    "strike\nwait\nm2\nm3\n".repeat(60)
}

fn with_save(name: &str) -> Home {
    let home = Home::new();
    home.write(SAVE, fixture(name));
    home
}

fn profile_files(home: &Home) -> BTreeMap<std::ffi::OsString, Vec<u8>> {
    let entries = fs::read_dir(home.path().join("profiles")).unwrap().map(Result::unwrap);
    entries.map(|entry| (entry.file_name(), fs::read(entry.path()).unwrap())).collect()
}

fn opening(ran: &Ran) -> Value {
    assert_eq!(ran.status, 0, "{}", ran.err);
    ran.of_type("prompt")[0]["state"].clone()
}

fn each(monsters: &Value, field: &str) -> Vec<Value> {
    monsters.as_array().unwrap().iter().map(|one| one[field].clone()).collect()
}

#[test]
fn share_at_home_gives_a_code_that_a_newcomer_can_fight() {
    let answers = "1\nrun\nshare\nhome\nshare\n";
    let ran = run("ranch --json --seed 1 --name Ada", answers);
    let (shared, state) = (ran.of_type("share"), &ran.of_type("prompt").pop().unwrap()["state"]);
    assert_eq!(shared.len(), 1, "not on the path, and once at home: {}", ran.out);
    let friend = Home::new();
    let fought = friend.run(&format!("battle {} --json", shared[0]["code"].as_str().unwrap()), "");
    let opened = opening(&fought);
    assert_eq!(each(&opened["fight"]["foes"], "name"), each(&state["team"], "name"));
    assert_eq!(opened["challenge"], json!({ "rival": "Ada", "lent": 1 }));
    assert!(fought.of_type("fight")[0]["text"].as_str().unwrap().contains("you are lent"));
    assert_eq!(fs::read_dir(friend.path()).unwrap().count(), 0);
}

#[test]
fn a_challenge_fields_the_saved_team_while_its_profile_is_in_use_and_writes_nothing() {
    let (home, code) = (with_save("save-v1.json"), stored_code());
    let team = home.run("ranch --json", "continue\n").of_type("prompt")[1]["state"]["team"].clone();
    let before = profile_files(&home);
    let lock = File::options().write(true).open(home.path().join("profiles/default.lock")).unwrap();
    lock.try_lock().unwrap();
    home.run("ranch", "").assert_fails(1, "in use");

    let answers = format!("share\n{}share\nyes\n{}no\n", flailing(), flailing());
    let ran = home.run(&format!("battle {code} --json --seed 1 --record r.jsonl"), answers);
    let opened = opening(&ran);
    assert_eq!(each(&opened["team"], "name"), each(&team, "name"));
    assert_eq!(each(&opened["team"], "level"), each(&opened["fight"]["foes"], "level"));
    assert_eq!(each(&opened["team"], "mp"), each(&opened["team"], "max_mp"));
    let (shared, ends) = (ran.of_type("share"), ran.of_type("challenge_end"));
    assert!(ends.iter().map(|end| &end["tries"]).eq(&[json!(1), json!(2)]));
    let (own, lines) = (ends[1]["code"].as_str().unwrap(), ends[1]["text"].as_str().unwrap());
    assert!(lines.contains(" lost to ") && lines.contains("try 2.\n"), "{lines}");
    assert!(lines.ends_with(&format!("\ngrimling battle {own}")) && shared[1]["code"] == own);

    let back = opening(&run(&format!("battle {own} --json"), ""));
    assert_eq!(each(&back["fight"]["foes"], "name"), each(&team, "name"));
    let resumed =
        opening(&run(&format!("battle {} --json", shared[0]["code"].as_str().unwrap()), ""));
    assert_eq!(resumed["fight"]["foe_next"], opened["fight"]["foe_next"]);
    let elsewhere = Home::new();
    elsewhere.write("r.jsonl", home.read("r.jsonl"));
    assert_eq!(elsewhere.run("replay r.jsonl --json", "").of_type("challenge_end"), ends);
    let unsaved = opening(&home.run(&format!("battle {code} --json --no-save"), ""));
    assert_eq!(unsaved["challenge"]["lent"], 3);
    let odds = home.run(&format!("lab odds ranch {code} --budget 1 --json"), "").object();
    assert_eq!(odds["terms"], ran.of_type("fight")[0]["text"]);
    drop(lock);
    assert_eq!(profile_files(&home), before);
}

#[test]
fn the_coach_and_the_lab_see_the_same_challenge_and_the_lines_own_up_to_it() {
    let (rules, home) = (Rules::built_in(), with_save("save-v1.json"));
    let mut rival = Team::from_code(&stored_code(), rules.ranch()).unwrap();
    rival.monsters.truncate(1);
    let (code, before) = (rival.to_code(rules.ranch()), profile_files(&home));
    let answers = format!("hint\n{}review\n", flailing());
    let ran = home.run(&format!("battle {code} --json --seed 1 --record r.jsonl"), answers);
    let odds = home.run(&format!("lab odds ranch {code} --json"), "").object();
    assert!(odds["odds"].is_object() && odds["odds"] == ran.of_type("hint")[0]["odds"]);
    assert_eq!(ran.of_type("review")[0]["start"], odds["low"]);
    let ends = ran.of_type("challenge_end");
    assert!(ends[0]["text"].as_str().unwrap().contains("try 1, coached"));
    assert_eq!(home.run("replay r.jsonl --json", "").of_type("challenge_end"), ends);
    assert_eq!(profile_files(&home), before);
}

#[test]
fn every_monster_of_the_stored_saves_is_accepted() {
    let rules = Rules::built_in();
    let saves = ["finished", "modded", "plain"].map(|name| format!("release-1/{name}-save.json"));
    for name in saves.iter().map(String::as_str).chain(["save-v1.json", "save-v2-battle.json"]) {
        let team = Profile::from_bytes(fixture(name).as_bytes()).unwrap().ranch_team().unwrap();
        let save: Value = serde_json::from_str(&fixture(name)).unwrap();
        let herd = save["games"]["ranch"]["state"]["herd"]["kept"].as_object().unwrap().values();
        let each_alone = herd.map(|one| {
            Team::new(team.keeper.clone(), vec![serde_json::from_value(one.clone()).unwrap()])
        });
        for team in each_alone.chain([team.clone()]) {
            let opened = Team::from_code(&team.to_code(rules.ranch()), rules.ranch());
            assert_eq!(opened.err(), None, "{name}");
        }
    }
}

#[test]
fn a_team_from_other_rules_is_refused_unless_they_are_given() {
    let giants = "--set ranch.growth.health=500";
    let ran = run(&format!("ranch --json --seed 1 --name Ada {giants}"), "1\nrun\nhome\nshare\n");
    let code = ran.of_type("share")[0]["code"].as_str().unwrap().to_owned();
    for command in ["battle", "lab odds ranch"] {
        let refused = run(&format!("{command} {code} --json"), "");
        refused.assert_fails(2, "it has 500 health, and the growth table gives 120 to 120");
        assert_eq!((&*refused.out, run(&format!("{command} {code} {giants}"), "").status), ("", 0));
    }
    run(&format!("battle {}", &code[..20]), "").assert_fails(2, "cut off");
}

#[test]
fn a_damaged_profile_is_named_and_left_alone() {
    let home = Home::new();
    home.write(SAVE, "{");
    home.run(&format!("battle {}", stored_code()), "")
        .assert_fails(1, "--no-save to be lent a team");
    assert_eq!(profile_files(&home).into_values().collect::<Vec<_>>(), [b"{"]);
    assert_eq!(home.run(&format!("battle {}", crate::battle::pinned_code(2)), "").status, 0);
}

#[test]
fn names_are_told_as_they_were_written_and_a_recording_cannot_smuggle_others() {
    let (rules, home) = (Rules::built_in(), Home::new());
    let mut team = Team::from_code(&stored_code(), rules.ranch()).unwrap();
    team.keeper = "{monster} $(x) %s".into();
    team.monsters[0].rename("{keeper} \"霊\" {}").unwrap();
    let ran =
        home.run(&format!("battle {} --record r.jsonl", team.to_code(rules.ranch())), flailing());
    assert!(ran.out.contains("{monster} $(x) %s's {keeper} \"霊\" {} "), "{}", ran.out);
    assert!(ran.out.contains("a lent team lost to {monster} $(x) %s\n"));
    home.write("r.jsonl", home.read("r.jsonl").replace("$(x)", "\\u001b[2J"));
    let replayed = home.run("replay r.jsonl", "");
    assert!(
        replayed.err.contains("is unfit") && !(replayed.out + &replayed.err).contains('\u{1b}')
    );
}
