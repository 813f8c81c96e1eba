//! The duel as a career, and through the real program.

use grimling::internal::duel::{DuelFlags, Side};
use grimling::internal::session::{Launch, Profile, Session, View};
use grimling::{Rules, SeededDice};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use crate::support::{any_answer, open, run};

const SURE_WIN: &str =
    "duel --json --first player --set duel.monster.health=1 --set duel.level_up.monster_health=0";

#[test]
fn a_real_run_matches_its_transcript() {
    let answers =
        "3\n1\nplayer\n\nblock\nzap\ns\nSTUN\nstun\n3\nstatus\nsp\n1\n1\n1\n1\n1\n1\n1\nquit\n";
    insta::assert_snapshot!(run("duel --seed 7 --no-save", answers).out);
}

#[test]
fn a_career_runs_from_level_1_to_10_and_no_further() {
    let answers = "normal\nattack\nyes\nplayer\n".repeat(95);
    let ran = run(&format!("{SURE_WIN} --level 1 --no-save"), answers);
    let (mut experience, mut reached) = (0, Vec::new());
    for object in ran.objects() {
        experience +=
            object["experience"].as_i64().filter(|_| object["type"] == "result").unwrap_or(0);
        reached.extend((object["type"] == "level_up").then_some(experience));
    }
    assert_eq!(reached, [20, 60, 120, 200, 300, 420, 560, 720, 900]);
    let state = &ran.of_type("prompt").pop().unwrap()["state"];
    assert_eq!(
        [&state["level"], &state["player"]["attack_max"], &state["next_level_at"]],
        [&json!(10), &json!(14), &json!(null)]
    );
}

#[test]
fn one_win_can_bring_several_level_ups_each_with_its_choice() {
    let ran = run(
        &format!("{SURE_WIN} --level 1 --set duel.experience.win=60"),
        "1\nhealth\nattack\nyes\n",
    );
    let player = &ran.of_type("prompt").pop().unwrap()["state"]["player"];
    assert_eq!([&player["max_health"], &player["attack_max"]], [31, 6]);
}

#[test]
fn a_loss_takes_8_stops_at_0_and_costs_no_level() {
    let ran = run(
        "duel --json --level 2 --health-ups 0 --first monster --set duel.player.health=1",
        "1\nyes\nmonster\n".repeat(4),
    );
    let changes: Vec<_> = ran
        .of_type("result")
        .iter()
        .map(|result| json!([result["outcome"], result["experience"]]))
        .collect();
    assert_eq!(json!(changes), json!([["lost", -8], ["lost", -8], ["lost", -4], ["lost", 0]]));
    assert_eq!(ran.of_type("prompt").pop().unwrap()["state"]["level"], 2);
}

#[test]
fn a_monster_of_30_that_runs_with_15_gives_5() {
    let rules = "--set duel.monster.health=30 --set duel.monster.attack_max=1 --set duel.player.attack_min=5 --set duel.flee_chance=1";
    let result = run(&format!("duel --json --level 1 --first player {rules}"), "1\n1\n1\n")
        .of_type("result")
        .remove(0);
    assert_eq!([&result["outcome"], &result["experience"]], [&json!("fled"), &json!(5)]);
}

#[test]
fn a_flag_answers_its_question_once() {
    let asked = |args: &str, answers: &str| {
        Vec::from_iter(
            run(args, answers).of_type("prompt").iter().map(|prompt| prompt["id"].to_string()),
        )
        .join(" ")
        .replace('"', "")
    };
    assert_eq!(asked("duel --json", "1\n"), "level first");
    assert_eq!(asked("duel --json --first monster", "4\n2\n"), "level health_ups attack");
    assert_eq!(asked("duel --json --health-ups 3", "3\n4\n"), "level level first");
    assert_eq!(asked(&format!("{SURE_WIN} --level 1"), "1\nyes\n"), "attack again first");
}

fn health_and_streak(session: &Session) -> ([(u32, u32); 2], u32) {
    let View::Duel(view) = session.view() else { panic!("not in the duel") };
    ([&view.player, &view.monster].map(|fighter| (fighter.health, fighter.max_health)), view.streak)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_fight_ends_with_health_in_range_and_no_attack_used_twice(seed: u64, answers: u64, level in 1..=10_u32, ups in 0..10_u32, first in 0..2_usize) {
        let flags = DuelFlags { level: Some(level), health_ups: Some(ups % level), first: Some(Side::BOTH[first]) };
        let (mut session, _) = open(&Launch::duel(flags), seed, Profile::default(), &Rules::built_in());
        let (mut dice, mut used) = (SeededDice::new(answers), Vec::new());
        for _ in 0..40 {
            if session.bare_prompt().id == "attack" {
                let reply = session.answer(any_answer(&session.bare_prompt(), &mut dice).as_bytes());
                for event in reply.events.into_iter().filter(|event| event.kind() == "attack") {
                    prop_assert!(!used.contains(&event.fields()));
                    used.push(event.fields());
                }
                prop_assert!(health_and_streak(&session).0.iter().all(|(health, full)| health <= full));
            }
        }
        prop_assert_ne!(session.bare_prompt().id, "attack");
        while session.bare_prompt().id != "attack" {
            session.answer(b"1");
        }
        let (fighters, streak) = health_and_streak(&session);
        prop_assert!(streak == 0 && fighters.iter().all(|(health, full)| health == full), "the next fight is fresh");
    }
}

fn wins(prompt: &serde_json::Value) -> Vec<f64> {
    prompt["options"].as_array().unwrap().iter().map(|it| it["win"].as_f64().unwrap()).collect()
}

#[test]
fn who_hits_first_shows_both_odds_and_remembers_the_last_answer() {
    let ran =
        run("duel --json --level 1 --seed 1", format!("monster\n{}yes\n", "normal\n".repeat(30)));
    let asked = Vec::from_iter(ran.of_type("prompt").into_iter().filter(|it| it["id"] == "first"));
    for (found, exact) in wins(&asked[0]).into_iter().zip([0.963367324936, 0.878928002409]) {
        assert!((found - exact).abs() < 1e-11, "{found}");
    }
    let usual =
        |at: usize| json!([asked[at]["options"][0]["usual"], asked[at]["options"][1]["usual"]]);
    assert_eq!([usual(0), usual(1)], [json!([null, null]), json!([null, true])]);
}

#[test]
fn a_level_up_shows_the_exact_odds_after_each_choice() {
    let args = "duel --json --level 1 --first player --seed 1 --set duel.experience.win=20";
    let ran = run(args, format!("special\n{}", "normal\n".repeat(30)));
    let asked = ran.of_type("prompt").pop().unwrap();
    assert_eq!(asked["id"], "upgrade");
    for (found, exact) in wins(&asked).into_iter().zip([0.930541124034, 0.962370500240]) {
        assert!((found - exact).abs() < 1e-11, "{found}");
    }
    assert!(asked["options"][0]["detail"].as_str().unwrap().starts_with("you win 93"));
}
