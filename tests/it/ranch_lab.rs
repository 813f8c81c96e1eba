//! `lab spar`, `lab check` and `lab sim ranch`, through the real program.

use serde_json::json;

use crate::support::run;

#[test]
fn a_spar_is_exact_in_json_and_readable_in_text() {
    let args = "lab spar level=7,element=fire,secondary=none,ratio=0.5 level=7,element=earth";
    let ran = run(&format!("{args} --json"), "");
    let (fighter, hits) = (&ran.of_type("fighter")[0], ran.of_type("hit"));
    assert_eq!(
        json!([fighter["side"], fighter["species"], fighter["stage"], fighter["health"]]),
        json!(["a", "kettlehob", 2, 533])
    );
    assert_eq!(
        json!([hits[0]["damage"], hits[0]["health_left"], hits.len()]),
        json!([75, 458, 15])
    );
    assert_eq!(ran.objects().last().unwrap()["winner"], "a");
    assert!(run(args, "").out.ends_with("Kettlehob (a) wins in 8 hits.\n"));
}

#[test]
fn a_bad_monster_exits_2_and_names_the_field() {
    run("lab spar level=1 ratio=2", "").assert_fails(2, "second monster: ratio must be a number");
}

#[test]
fn the_check_passes_and_a_failure_gives_a_command_that_shows_it() {
    let sound = run("lab check --json", "");
    assert_eq!((sound.status, sound.object()["checks"].as_array().unwrap().len()), (0, 6));

    let broken = run("lab check --json --set ranch.elements.dominates_primary=0", "");
    broken.assert_fails(1, "1 of 6 checks failed");
    let report = broken.object();
    let command = report["checks"][4]["counterexample"].as_str().unwrap();
    let shown = run(&format!("--json {}", command.strip_prefix("grimling ").unwrap()), "");
    assert_eq!(shown.of_type("result")[0]["winner"], "a", "the dominant b should have won");
}

#[test]
fn a_team_is_raised_and_reported_and_a_bad_one_exits_2() {
    let sim = |more: &str| run(&format!("lab sim ranch --games 1 --seed 1 {more}"), "");
    let pace = &sim("--json --team gledkin,HOGMAGOG,dribbet").object()["pace"];
    assert_eq!(pace["team"][1], json!({ "element": "fire", "tree": "physical" }));
    assert_eq!(pace["finished_with_team"], pace["fights_to_finish"]["count"]);
    sim("--team gledkin,hogmagg,dribbet").assert_fails(2, "did you mean \"hogmagog\"?");
    sim("--team gledkin,dribbet").assert_fails(2, "a team is 3 types");
    run("lab sim duel --rematches", "").assert_fails(2, "the ranch's alone");
}
