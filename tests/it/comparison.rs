//! A mod beside the built-in rules: `rules diff`, the report's opening, and sweeps that bots play.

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
fn a_sweep_of_the_climb_or_the_gauntlet_plays_the_runs_that_sim_plays() {
    let hill = "--set ranch.climb.stretches.flank=false --set ranch.climb.stretches.peak=false";
    for (game, key, [hard, easy], rest) in [
        (
            "climb",
            "ranch.relics.lardy_cake.perks.health",
            ["-0.5", "1"],
            format!("{hill} --relics lardy_cake --tier 1 --policy turtle"),
        ),
        (
            "gauntlet",
            "gauntlet.player.health",
            ["1", "60"],
            "--set gauntlet.lineup=[1] --policy greedy --random-rewards".into(),
        ),
    ] {
        let step = easy.parse::<f64>().unwrap() - hard.parse::<f64>().unwrap();
        let rest = format!("{rest} --games 16 --seed 5 --json");
        let sweep = |threads: u32| {
            run(
                &format!("lab sweep {game} {key}={hard}..{easy}:{step} {rest} --threads {threads}"),
                "",
            )
            .object()
        };
        let (found, sim) =
            (sweep(1), run(&format!("lab sim {game} {rest} --set {key}={easy}"), "").object());
        let [first, last] = [0, 1].map(|place| &found["points"][place]);
        assert_eq!(
            [&last["win"], &last["change"]["verdict"]],
            [&sim["win"], &json!("higher")],
            "{found}"
        );
        assert!(first["change"].is_null() && found["game"] == game && found == sweep(3));
    }
}

#[test]
fn a_relic_of_perks_alone_is_ranked_by_whole_climbs() {
    let rank = |more: &str| run(&format!("lab rank stockpot --runs 2 --tier 0 {more}"), "");
    let thing = &rank("--json").object()["things"][0];
    assert_eq!(
        json!([thing["fights"], thing["climb"]["runs"], thing["climb"]["verdict"]]),
        json!([0, 2, "unknown"])
    );
    assert!(rank("").out.ends_with("not known at this many runs\n"));
    assert!(
        run("lab rank stockpot salve --runs 1 --tier 0 --fights 1 --csv", "")
            .out
            .lines()
            .all(|row| row.split(',').count() == 19)
    );
    run("lab rank stockpot --tier 11", "").assert_fails(2, "there is no tier 11");
}

#[test]
fn a_bad_sweep_is_refused_before_any_play() {
    for (args, cause) in [
        ("ranch ranch.moves.gulp.effects=1..2", "ranch.moves.gulp.effects.0."),
        ("ranch ranch.moves.gulp.effects.9.power=1..2", "no such place"),
        ("ranch ranch.campaign.rest=1..2", "rest=2\n  must be"),
        ("ranch duel.player.health=1..2", "not a rule of the ranch"),
        ("ranch ranch.growth.mp=1..2 --policy normal", "the duel's alone"),
        ("duel duel.player.health=1..2 --games 5", "this sweep is exact"),
        ("duel duel.player.health=1..2 --tier 1", "the climb's alone"),
        ("climb climb.purse=1..2", "not a rule of the climb, whose keys start with \"ranch.\""),
        ("climb ranch.climb.purse=1..2 --tier 11", "there is no tier 11"),
        ("climb ranch.climb.purse=1..2 --set ranch.climb=false", "no climb"),
        ("gauntlet ranch.climb.purse=1..2", "not a rule of the gauntlet"),
        ("gauntlet gauntlet.player.health=1..2 --target 1 --measure wardens", "no wardens"),
    ] {
        run(&format!("lab sweep {args}"), "").assert_fails(2, cause);
    }
}
