//! `grimling battle`, and `share`.

use serde_json::{Value, json};

use crate::support::{Home, Ran, run};

const TOLL: &str = include_str!("../../examples/positions/toll.toml");

pub fn pinned_code(place: usize) -> &'static str {
    let line = include_str!("../fixtures/codes-v1.jsonl").lines().nth(place).unwrap();
    line.split('"').nth(1).unwrap()
}

fn code_in(ran: &Ran) -> String {
    ran.of_type("share").last().expect(&ran.out)["code"].as_str().unwrap().into()
}

fn last_prompt(ran: &Ran) -> Value {
    ran.of_type("prompt").pop().unwrap()
}

fn with_toll() -> (Home, String) {
    let home = Home::new();
    home.write("toll.toml", TOLL);
    let code = code_in(&home.run("battle toll.toml --json", "share\n"));
    (home, code)
}

#[test]
fn a_battle_ends_with_a_result_asks_what_next_and_replays() {
    let home = Home::new();
    home.write("easy", "[[foes]]\nhealth = 1");
    let ran =
        home.run("battle easy --json --record r.jsonl", "strike\nshare\nyes\nspark\nno\nyes\n");
    let prompts = ran.of_type("prompt");
    let ids = Vec::from_iter(prompts.iter().map(|prompt| prompt["id"].as_str().unwrap()));
    assert_eq!((ran.status, ids), (0, vec!["fight", "again", "again", "fight", "again"]));
    assert_eq!((&prompts[0], &prompts[1]["state"]["outcome"]), (&prompts[3], &json!("won")));
    assert_eq!(prompts[0]["state"]["fight"]["foes"][0]["health"], 1);
    assert!(ran.of_type("result").iter().map(|result| &result["outcome"]).eq(["won", "won"]));
    assert!(ran.of_type("note")[0]["text"].as_str().unwrap().contains("nothing to share"));
    assert_eq!(home.run("replay r.jsonl", "").status, 0);
}

#[test]
fn each_way_out_of_a_fight_has_its_outcome() {
    let home = Home::new();
    for (toml, answer, outcome) in [
        ("policy = 'dozy'", "run", "ran"),
        ("policy = 'shy'\nstep = 4", "strike", "fled"),
        ("shows = 'basic'\n[[team]]\nhealth = 1", "strike", "lost"),
        ("policy = 'dozy'\nbag.silver_snare = 1\n[[foes]]\nhealth = 1", "catch", "won"),
    ] {
        home.write("p.toml", toml);
        let ran = home.run("battle p.toml --json", format!("{answer}\nstatus\n"));
        assert_eq!(ran.of_type("result")[0]["outcome"], outcome);
        assert_eq!(last_prompt(&ran)["id"], "again");
        assert_eq!(
            home.run("battle p.toml", format!("{answer}\nstatus\nhint\nreview\n")).status,
            0
        );
    }
}

#[test]
fn the_coach_and_the_lab_see_the_position_that_is_played() {
    let home = Home::new();
    home.write("p.toml", "policy = 'sly'\n[[team]]\nhealth = 150\n[[foes]]\nhealth = 200");
    let odds = home.run("lab odds ranch p.toml --json", "").object();
    for seed in 0..3 {
        let ran =
            home.run(&format!("battle p.toml --json --seed {seed}"), "hint\nrun\nreview\nhint\n");
        let hints = ran.of_type("hint");
        assert_eq!((&hints[0]["odds"], &hints[1]["best"]), (&odds["odds"], &json!("yes")));
        assert_eq!(ran.of_type("review")[0]["start"], odds["low"]);
    }
}

#[test]
fn a_shared_fight_opens_as_it_stood_and_changes_no_save() {
    let home = Home::new();
    let ran = home.run("ranch --json --seed 1 --name Wren", "share\n1\nstrike\n SHARE \n");
    assert_eq!((ran.of_type("share").len(), &last_prompt(&ran)["id"]), (1, &json!("fight")));
    let save = home.read("profiles/default.json");
    let opened = home.run(&format!("battle {} --json", code_in(&ran)), "share\nstrike\n");
    let (stood, prompt) = (last_prompt(&ran), &opened.of_type("prompt")[0]);
    assert_eq!(prompt["state"]["fight"], stood["state"]["fight"]);
    // Nobody raises the monster of a shared fight.
    let mut strike = stood["options"][0].clone();
    strike["detail"] =
        strike["detail"].as_str().unwrap().replace(", grows more physical", "").into();
    assert_ne!(strike, stood["options"][0]);
    assert_eq!(prompt["options"][0], strike);
    assert_eq!(code_in(&opened), code_in(&ran));
    assert_eq!(home.read("profiles/default.json"), save);
    assert!(!run("--json", "").out.contains("battle"));
}

#[test]
fn a_position_is_a_file_a_code_in_pieces_or_a_file_that_holds_one() {
    let (home, code) = with_toll();
    let (start, rest) = code.split_at(40);
    home.write("code.txt", format!("\u{feff}{start}\r\n{rest}\r\n"));
    for argument in [format!("{start} {rest}"), format!("{code}."), "code.txt".into()] {
        assert_eq!(code_in(&home.run(&format!("battle {argument} --json"), "share\n")), code);
    }
}

#[test]
fn a_bad_position_is_refused_with_its_cause() {
    let (home, code) = with_toll();
    home.write("big.toml", "#".repeat(70_000));
    home.write("bad.toml", "[[team]]\nlevle = 3");
    home.write("mod.toml", "ranch.moves.wet_slap = false");
    for (argument, status, cause) in [
        ("lost.toml", 1, "cannot read lost.toml"),
        (".", 1, "cannot read ."),
        ("lost", 2, "neither a file nor a code"),
        ("big.toml", 2, "at most 64 KiB"),
        ("bad.toml", 2, "bad.toml:2"),
        (&code[..50], 2, "cut off"),
        (&format!("{}zz{}", &code[..30], &code[32..]), 2, "mistyped"),
        (&code.repeat(300), 2, "too long"),
        (&format!("{code} --rules mod.toml"), 2, "names the move \"wet_slap\""),
    ] {
        let ran = home.run(&format!("battle {argument} --json"), "");
        ran.assert_fails(status, cause);
        assert_eq!(ran.out, "");
    }
}
