//! The ranch's proved odds, through the program.

use serde_json::{Value, json};

use crate::support::{Home, run};

/// Strike leaves the foe standing and loses; Clod Toss wins if it hits; the Salve makes it certain.
const GAMBLE: &str = "policy = 'warden'
[[team]]\nelement = 'earth'\nlevel = 3\nhealth = 30\nmoves = ['clod_toss']
[[foes]]\nelement = 'fire'\nlevel = 3\nhealth = 60\nmoves = []\n";

fn odds(position: &str, flags: &str) -> Value {
    let home = Home::new();
    home.write("fight.toml", position);
    home.run(&format!("lab odds ranch fight.toml --json {flags}"), "").object()
}

#[test]
fn the_lab_gives_a_positions_exact_odds() {
    let answer = odds(GAMBLE, "");
    assert_eq!(
        answer["odds"],
        json!({ "strike": [0.0, 0.0], "spark": [0.0, 0.0], "clod_toss": [0.85, 0.85] })
    );
    assert_eq!(
        json!([answer["low"], answer["high"], answer["exact"], answer["best"]]),
        json!([0.85, 0.85, true, "clod_toss"])
    );
}

#[test]
fn a_door_has_the_odds_of_the_best_choice_behind_it() {
    let answer = odds(
        &format!(
            "{GAMBLE}[[team]]\nelement = 'water'\nlevel = 9\n[[team]]\nlevel = 1\nhealth = 1\n"
        ),
        "",
    );
    assert_eq!(answer["odds"]["switch"], json!([1.0, 1.0]));
}

#[test]
fn a_small_budget_gives_bounds_and_says_so() {
    let answer = odds(include_str!("../../examples/positions/toll.toml"), "--budget 3");
    assert_eq!(json!([answer["low"], answer["high"], answer["exact"]]), json!([0.0, 1.0, false]));
    assert!(answer["positions"].as_u64() <= Some(3));
}

#[test]
fn a_position_and_a_budget_are_the_ranchs_alone() {
    run("lab odds ranch", "").assert_fails(2, "a position");
    run("lab odds duel --budget 5", "").assert_fails(2, "the ranch's alone");
    run("lab odds ranch x --budget 0", "").assert_fails(2, "--budget");
    run("lab sim duel --policy flail", "").assert_fails(2, "the ranch's");
}

#[test]
fn a_hint_proves_the_first_fight_and_a_review_finds_where_it_was_let_go() {
    let home = Home::new();
    let start = "ranch --json --seed 1 --name Ada --set ranch.habits.dozy.pattern=['basic'] --set ranch.items.snare.supply=9 --set ranch.items.salve.supply=0 --set ranch.campaign.catch_unhurt=0.01";
    let played = home.run(start, format!("gledkin\nhint\n{}review\n", "catch\n".repeat(9)));
    let hint = &played.of_type("hint")[0];
    assert_eq!(
        json!([hint["exact"], hint["odds"]["strike"], hint["odds"]["run"]]),
        json!([true, [1.0, 1.0], [0.0, 0.0]])
    );
    assert!(hint["text"].as_str().unwrap().contains("a catch: a certain win."), "{hint}");
    assert_eq!(played.of_type("result")[0]["outcome"], "lost");

    let review = &played.of_type("review")[0];
    assert_eq!(
        json!([review["start"], review["let_go"]["chosen"], review["exact"]]),
        json!([1.0, "snare", true])
    );
    let [start, cost, luck] =
        ["start", "cost", "luck"].map(|field| review[field].as_f64().unwrap());
    assert!(cost > 0.9 && (start - cost + luck).abs() < 1e-9, "{review}");
    assert!(review["text"].as_str().unwrap().contains("This would have won: S"), "{review}");
    assert_eq!(
        &home.run("ranch --json", "continue\nreview\n").of_type("review")[0],
        review,
        "it is saved"
    );
}

#[test]
fn each_policy_plays_and_the_hints_lose_fewer_warden_fights_than_mashing() {
    let only_the_first = ["fen", "moor", "kilns", "abbey", "lychwood", "summit"]
        .map(|id| format!("regions.{id} = false\n"));
    let home = Home::new();
    let rules = run("rules show", "").out.parse::<toml::Table>().unwrap();
    let events = rules["ranch"]["events"]
        .as_table()
        .unwrap()
        .keys()
        .map(|id| format!("events.{id} = false\n"));
    home.write(
        "short.toml",
        format!("[ranch]\n{}{}", only_the_first.concat(), String::from_iter(events)),
    );
    let [flail, greedy, solver] = ["flail", "greedy", "solver"].map(|policy| {
        let sim = home
            .run(
                &format!(
                    "lab sim ranch --rules short.toml --games 10 --seed 1 --json --policy {policy}"
                ),
                "",
            )
            .object();
        assert_eq!(json!([sim["policy"], sim["wins"]]), json!([policy, 10]));
        sim["pace"]["wardens"][0]["lost"].as_u64().unwrap()
    });
    assert!(solver < flail && solver <= greedy, "{flail} {greedy} {solver}");
}

#[test]
fn the_review_of_a_long_fight_covers_its_latest_choices_and_says_which() {
    let home = Home::new();
    let pattern = "'idle', ".repeat(7) + "'basic'";
    let idle = format!("{{ name = 'A', description = 'A.', pattern = [{pattern}] }}");
    home.write("idle.toml", format!("ranch.habits.idle = {idle}"));
    let team = "team = [{ level = 100, moves = [] }, { level = 100, moves = [] }]
        foes = [{ level = 1, health = 1, moves = [] }]";
    home.write("fight.toml", format!("policy = 'idle'\nmay_run = true\n{team}"));
    let review = |last: &str| {
        let input = "switch\nm2\nswitch\nm1\n".repeat(105) + last + "\nreview\n";
        home.run("battle fight.toml --rules idle.toml --json", input).of_type("review").remove(0)
    };
    let (won, ran) = (review("strike"), review("run"));
    let text = won["text"].as_str().unwrap();
    assert!(text.contains("No choice of yours from turn 152 to turn 211 cost"), "{text}");
    assert_eq!(won["exact"], false);
    assert_eq!(json!([ran["costliest"]["turn"], ran["costliest"]["chosen"]]), json!([211, "run"]));
}
