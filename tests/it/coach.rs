//! `hint` and `review`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{Home, run};

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

/// The share of games won by a bot that follows `hint` through JSON mode, and otherwise gives
/// `usual` answers.
fn share_won_by_hints(args: &str, usual: &Value, games: u32) -> f64 {
    let home = Home::new();
    let mut child = home
        .command(&format!("{args} --json --no-save --seed 1"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let (mut played, mut won, mut advice) = (0, 0, None);
    for line in BufReader::new(child.stdout.take().unwrap()).lines() {
        let object: Value = serde_json::from_str(&line.unwrap()).unwrap();
        match object["type"].as_str().unwrap() {
            "result" => (played, won) = (played + 1, won + u32::from(object["outcome"] != "lost")),
            "hint" => advice = Some(object["best"].clone()),
            "prompt" if played == games => writeln!(input, "quit").unwrap(),
            "prompt" => {
                let answer = advice
                    .take()
                    .or(usual.get(object["id"].as_str().unwrap()).cloned())
                    .unwrap_or(json!("hint"));
                writeln!(input, "{}", answer.as_str().unwrap()).unwrap();
            }
            _ => {}
        }
    }
    assert!(child.wait().unwrap().success() && played == games);
    f64::from(won) / f64::from(games)
}

#[test]
fn a_bot_that_follows_hints_wins_as_often_as_the_lab_says() {
    for (question, more_flags, usual, games) in [
        (
            "duel --level 10 --health-ups 0 --first monster",
            "",
            json!({ "first": "monster", "again": "yes" }),
            1000,
        ),
        (
            "haunt --difficulty hard",
            "--name Bot",
            json!({ "difficulty": "hard", "again": "yes" }),
            400,
        ),
    ] {
        let exact = number(&run(&format!("lab odds {question} --json"), "").object()["win"]);
        let share = share_won_by_hints(&format!("{question} {more_flags}"), &usual, games);
        assert!(
            (share - exact).abs() < 4.0 * (exact * (1.0 - exact) / f64::from(games)).sqrt(),
            "{question}: {share} against {exact}"
        );
    }
}

#[test]
fn hint_weighs_the_order_the_build_and_a_level_up_by_the_next_fight() {
    let hint = |args: &str, answers: &str| {
        run(&format!("duel --json {args}"), format!("{answers}hint\n")).of_type("hint").remove(0)
    };
    let assert_options = |hint: Value, best: &str, options: [(&str, f64); 2]| {
        assert_eq!([&hint["best"], &hint["exact"]], [&json!(best), &json!(true)]);
        assert!(
            options
                .iter()
                .all(|(id, chance)| (number(&hint["options"][id]) - chance).abs() < 1e-11),
            "{hint}"
        );
    };
    assert_options(
        hint("--level 1", ""),
        "player",
        [("player", 0.963367324936), ("monster", 0.878928002409)],
    );
    assert_options(hint("--level 2", ""), "0", [("0", 0.962370500240), ("1", 0.930541124034)]);
    let level_up = hint(
        "--level 1 --first player --seed 1 --set duel.experience.win=20 --set duel.experience.flee=40",
        &"normal\n".repeat(12),
    );
    assert_options(level_up, "attack", [("attack", 0.962370500240), ("health", 0.930541124034)]);
}

#[test]
fn review_splits_the_result_into_luck_and_choices() {
    let ran = run(
        "duel --json --seed 3 --level 10 --health-ups 0 --first player",
        format!("review\nblock\n{}review\n", "normal\n".repeat(20)),
    );
    let (review, won) =
        (ran.of_type("review").remove(0), ran.of_type("result")[0]["outcome"] != "lost");
    assert_eq!(ran.of_type("note").len(), 1, "nothing to review before the first choice");
    assert!((number(&review["start"]) - 0.814833587367).abs() < 1e-11);
    assert!(
        (number(&review["start"]) + number(&review["luck"])
            - number(&review["cost"])
            - f64::from(won))
        .abs()
            < 1e-9
    );
    assert!(number(&review["costliest"]["cost"]) > 0.814833587367 - 0.628917054200 - 1e-9);
    let chart = Vec::from_iter(
        review["chart"].as_array().unwrap().iter().map(|point| number(&point["chance"])),
    );
    let widest = chart.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f64::max);
    assert!(
        ((number(&review["swing"]["after"]) - number(&review["swing"]["before"])).abs() - widest)
            .abs()
            < 1e-9
    );
    assert_eq!(chart.last(), Some(&f64::from(won)));
}

#[test]
fn a_fight_too_large_to_solve_gets_an_excuse_and_goes_on() {
    let ran = run(
        "duel --json --level 1 --first player --set duel.player.health=999999 --set duel.monster.health=999999",
        "hint\n1\n",
    );
    assert!(ran.of_type("note")[0]["text"].as_str().unwrap().contains("too large"));
    assert_eq!(ran.of_type("hit").len(), 2);
}
