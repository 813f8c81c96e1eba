//! A mod beside the built-in rules: `rules diff`, the report's opening, and sweeps of the ranch.

use serde_json::{Value, json};

use crate::support::{Home, run};

/// A ranch of one region, which a bot finishes in a few fights.
fn home_with_short_ranch() -> Home {
    let (home, shown) = (Home::new(), run("rules show", "").out);
    let rules: toml::Table = shown.parse().unwrap();
    let ids = |table: &str| rules["ranch"][table].as_table().unwrap().keys();
    let regions = ids("regions").skip(1).map(|id| format!("regions.{id} = false\n"));
    let local = ids("events").filter(|id| rules["ranch"]["events"][id].get("regions").is_some());
    let events = local.map(|id| format!("events.{id} = false\n"));
    let team = ["{ element = 'air', ratio = 0.5, level = 4 }"; 3].join(", ");
    let warden = format!("regions.furlong.warden = {{ name = '<b>Ida', team = [{team}] }}");
    let text = String::from_iter(regions.chain(events));
    home.write(
        "short.toml",
        format!("release = {}\n[ranch]\nclimb = false\n{text}{warden}", rules["release"]),
    );
    home
}

#[test]
fn the_diff_takes_files_and_says_when_nothing_changes() {
    let home = Home::new();
    home.write("a.toml", "duel.player.health = 40");
    assert_eq!(
        home.run("rules diff a.toml --json", "").object(),
        json!({
            "type": "rules_diff", "sources": ["a.toml"], "left_out": [],
            "changes": [{ "key": "duel.player.health", "change": "changed", "old": 30, "new": 40 }],
        })
    );
    let undone = home.run("rules diff a.toml --set duel.player.health=30", "");
    assert_eq!(undone.out, "Nothing is changed: these are the built-in rules.\n");
    home.run("rules diff --set duel.player.helth=1", "").assert_fails(2, "did you mean");
}

#[test]
fn a_sweep_of_the_ranch_plays_the_campaigns_that_sim_plays() {
    let home = home_with_short_ranch();
    let (key, rest) = (
        "ranch.regions.furlong.warden.team.0.level",
        "--rules short.toml --games 3 --seed 5 --policy flail",
    );
    let sweep = |more: &str| home.run(&format!("lab sweep ranch {key}=1..4:3 {rest} {more}"), "");
    let found = sweep("--json --threads 1 --target 0 --measure wardens").object();
    let sim = home.run(&format!("lab sim ranch {rest} --set {key}=4 --json"), "").object();
    let (hard, score) = (&found["points"][1], &sim["pace"]["wardens"][0]);
    let [won, lost] = ["won", "lost"].map(|field| score[field].as_f64().unwrap());
    assert!(lost > 0.0);
    assert_eq!(hard["warden_fights_won"]["value"], won / (won + lost));
    assert_eq!(hard["win"], sim["win"]);
    let share = |point: &Value| point["warden_fights_won"]["value"].as_f64().unwrap();
    assert_eq!(share(&found["nearest"]), share(&found["points"][0]).min(share(hard)));
    assert_eq!(sim["pace"]["warden_names"], json!(["<b>Ida"]));

    let csv = sweep("--csv --threads 2").out;
    let rows = Vec::from_iter(csv.lines().map(|line| Vec::from_iter(line.split(','))));
    assert_eq!([rows[0][0], rows[0][7], rows[2][0]], [key, "warden_fights_won", "4"]);
    assert_eq!(rows[2][7], format!("{:.6}", won / (won + lost)));
    assert!(rows.len() == 3 && rows.iter().all(|row| row.len() == 10));
}

#[test]
fn a_bad_sweep_of_the_ranch_is_refused_before_any_play() {
    for (args, cause) in [
        ("ranch ranch.moves.gulp.effects=1..2", "ranch.moves.gulp.effects.0."),
        ("ranch ranch.moves.gulp.effects.9.power=1..2", "no such place"),
        ("ranch ranch.campaign.rest=1..2", "rest=2\n  must be"),
        ("ranch duel.player.health=1..2", "not a rule of the ranch"),
        ("ranch ranch.growth.mp=1..2 --policy normal", "the duel's alone"),
        ("duel duel.player.health=1..2 --games 5", "the ranch's alone"),
    ] {
        run(&format!("lab sweep {args}"), "").assert_fails(2, cause);
    }
}
