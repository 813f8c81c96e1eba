//! The ranch's campaign, through the real program.

use grimling::Rules;
use grimling::internal::lab::Bot;
use grimling::internal::lab::ranch::Playthrough;
use serde_json::json;

use crate::support::{Home, run};

/// The planning bot's answers, from the keeper's name to the ending.
fn whole_campaign(seed: u64) -> String {
    let rules = Rules::built_in();
    let (mut sitting, mut typed) =
        (Playthrough::new(rules.ranch(), Bot::Best, seed), String::new());
    loop {
        let (line, events) = sitting.answer().unwrap();
        typed += &(line + "\n");
        if events.iter().any(|event| event.kind() == "ending") {
            return typed;
        }
    }
}

#[test]
fn a_name_given_ahead_leads_to_a_fight_in_one_answer() {
    let ran = run("ranch --json --name Ada --seed 1", "dribbet\nhint\nspark\n");
    let prompts = ran.of_type("prompt");
    let (fight, hit) = (&prompts[1], &ran.of_type("hit")[0]);
    assert_eq!(json!([fight["id"], fight["state"]["keeper"]["name"]]), json!(["fight", "Ada"]));
    assert_eq!(fight["options"][1]["damage"], hit["damage"]);
    assert!(fight["state"]["fight"]["foe_next"]["id"].is_string());
    assert_eq!(ran.of_type("hint")[0]["odds"]["spark"], json!([1.0, 1.0]));
    run(&format!("ranch --name {}", "x".repeat(33)), "").assert_fails(2, "at most 32");
}

#[test]
fn a_bots_answers_finish_the_campaign_in_line_mode() {
    let home = Home::new();
    let ran = home.run("ranch --no-save --seed 4 --record all.jsonl", whole_campaign(4));
    assert!(
        ran.out.contains("story of your bloodline") && !ran.out.contains("not one of the options"),
        "{}",
        ran.err
    );
    assert!(ran.out.is_ascii() && !ran.out.contains('{'));
    assert_eq!(home.run("replay all.jsonl", "").status, 0);
}

#[test]
fn a_mod_adds_a_move_without_rust() {
    let home = Home::new();
    let bite = "name = 'Bite'\nkind = 'physical'\nmp = 1\nlearn.level = 1\neffects = [{ does = 'damage', power = 9 }]";
    home.write("mod.toml", format!("[ranch.moves.bite]\n{bite}"));
    let ran = home.run("ranch --json --rules mod.toml", "\n1\nbite\n");
    assert_eq!(ran.of_type("result")[0]["turns"], 1);
}

#[test]
fn the_lab_counts_finished_campaigns_as_wins() {
    let sim = |policy: &str| {
        run(&format!("lab sim ranch --json --games 1 --seed 4 --policy {policy}"), "").object()
    };
    let (best, random) = (sim("best"), sim("random"));
    assert_eq!(json!([best["games"], best["wins"], random["wins"]]), json!([1, 1, 0]));
    assert_eq!(best["pace"]["answers_to_finish"]["median"], whole_campaign(4).lines().count());
    run("lab sim ranch --policy normal", "").assert_fails(2, "the duel's alone");
}
