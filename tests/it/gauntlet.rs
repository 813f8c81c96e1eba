//! The gauntlet through the real program.

use serde_json::Value;

use crate::support::run;

#[test]
fn a_card_fixes_the_foes_and_the_rewards_whatever_the_dice() {
    let opening = |args: &str| run(&format!("gauntlet --json {args}"), "").of_type("prompt");
    assert_eq!(opening("--card 7 --seed 1"), opening("--card 7 --seed 2"));
    assert_ne!(opening("--card 7 --seed 1"), opening("--card 8 --seed 1"));
    run("gauntlet --card 0", "").assert_fails(2, "from 1 to 99999");
}

#[test]
fn a_rewards_odds_are_those_of_the_first_hint_in_its_fight() {
    for place in 0..3 {
        let args = "gauntlet --json --card 3 --set gauntlet.player.health=12";
        let ran = run(args, format!("{}\nhint\n", place + 1));
        let shown = ran.of_type("prompt")[0]["options"][place]["win"].as_f64().unwrap();
        let hint = &ran.of_type("hint")[0];
        let hinted = hint["options"][hint["best"].as_str().unwrap()].as_f64().unwrap();
        assert!(0.0 < shown && shown < 1.0 && (shown - hinted).abs() < 1e-12, "{shown}, {hinted}");
        assert_eq!(hint["exact"], true);
    }
}

#[test]
fn a_review_of_a_lost_fight_adds_up_and_the_run_is_marked_as_coached() {
    let args = "gauntlet --json --card 3 --seed 1 --set gauntlet.player.health=12";
    let ran = run(args, format!("1\nhint\n{}review\n", "guard\n".repeat(40)));
    let review = &ran.of_type("review")[0];
    let figure = |name: &str| review[name].as_f64().unwrap();
    assert!((figure("start") + figure("luck") - figure("cost")).abs() < 1e-9, "{review}");
    assert_eq!(review["costliest"]["chosen"], "guard");
    let end = &ran.of_type("run_end")[0];
    assert_eq!((&end["outcome"], &end["coached"]), (&Value::from("lost"), &Value::from(true)));
}

#[test]
fn the_poisoners_own_attack_is_in_no_menu_and_it_has_its_own_name() {
    let rules = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/mods/poisoner.toml");
    let home = crate::support::Home::new();
    home.write("mod.toml", std::fs::read(rules).unwrap());
    let args = "duel --json --level 1 --first player --seed 1 --rules mod.toml";
    let ran = home.run(args, "normal\n".repeat(4));
    for prompt in ran.of_type("prompt") {
        assert!(prompt["options"].as_array().unwrap().iter().all(|it| it["id"] != "venom"));
    }
    assert_eq!(ran.of_type("poisoned")[0]["who"], "player");
    assert!(ran.of_type("hit")[0]["text"].as_str().unwrap().contains("Old Hemlock"));
}
